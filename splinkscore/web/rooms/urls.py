from django.urls import include, path

from splinkscore.web.rooms import after_round, fixtures, pages
from splinkscore.web.rooms.socket import room_socket

online = [
    path("", fixtures.online, name="online"),
    path("all/", fixtures.set_online, name="set-online"),
    path("matches/<key:match_id>/", fixtures.send_to_room, name="send-to-room"),
    path("links/<key:link_id>/replace/", fixtures.replace_link, name="replace-seat-link"),
]

urlpatterns = [
    path("play/", pages.play, name="play"),
    path("play/level/", after_round.level, name="level"),
    path("play/join/", pages.join, name="join"),
    path("rooms/<key:public_id>/", pages.room, name="room"),
    path("rooms/<key:public_id>/score/", pages.score, name="room-score"),
    path("matches/<key:public_id>/replay/<number:number>/", after_round.replay, name="replay"),
    path("matches/<key:public_id>/review/<number:number>/", after_round.review, name="review"),
    path("seats/<key:public_id>/", fixtures.seat, name="seat"),
    path("go/seat/<key:key>/", fixtures.open_seat_link, name="go-seat"),
    path("organise/<key:public_id>/online/", include(online)),
]

sockets = {"rooms/<key:public_id>/": room_socket}
