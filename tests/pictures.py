"""Pictures to upload."""

from io import BytesIO

from PIL import Image


def picture(size=(40, 20), kind="PNG", mode="RGB", **saving):
    Image.new(mode, size, "red").save(file := BytesIO(), kind, **saving)
    return file.getvalue()
