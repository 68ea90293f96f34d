// Holds the stylesheets to the browsers that package.json lists. Safari 16.4 is the oldest.
export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    // Safari 16.4 drops every nested rule.
    "max-nesting-depth": 0,
    "plugin/browser-compat": [
      true,
      {
        allow: {
          // A browser that ignores one of these loses only polish.
          features: [
            "at-rules.page",
            "at-rules.page.size",
            "properties.-webkit-tap-highlight-color",
            "properties.-webkit-touch-callout",
            "properties.accent-color",
            "properties.resize",
            "properties.scrollbar-width",
            "properties.text-size-adjust",
            "selectors.-moz-progress-bar",
            "selectors.-webkit-progress-bar",
            "selectors.-webkit-progress-value",
            "selectors.selection",
          ],
        },
      },
    ],
  },
};
