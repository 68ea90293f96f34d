from django.urls import include, path

from splinkscore.web.players import organising, own, pages

one = [
    path("", pages.profile, name="profile"),
    path("with/<key:other_id>/", pages.team, name="team"),
    path("against/<key:other_id>/", pages.head_to_head, name="head-to-head"),
    path("claim/", own.claim, name="claim"),
    path("manage/", own.manage, name="manage-profile"),
    path("anonymise/", own.anonymise, name="anonymise"),
    path("merge/", organising.merge, name="merge"),
    path("split/<key:appearance_id>/", organising.split, name="split"),
    path("release/", organising.release, name="release"),
]

urlpatterns = [
    path("players/", pages.index, name="ratings"),
    path("players/entered/<key:entrant_id>/", pages.of_entrant, name="entrant-record"),
    path("players/<key:public_id>/", include(one)),
    path("account/", own.account, name="account"),
    path("account/claims/<key:claim_id>/withdraw/", own.withdraw_claim, name="withdraw-claim"),
    path("organise/players/", organising.index, name="known-players"),
    path("organise/claims/<key:claim_id>/", organising.decide_claim, name="decide-claim"),
    path("organise/<key:public_id>/players/", organising.match_players, name="match-players"),
    path(
        "organise/<key:public_id>/players/seed/", organising.seed_by_rating, name="seed-by-rating"
    ),
]
