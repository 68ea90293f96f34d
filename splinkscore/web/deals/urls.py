from django.urls import path

from splinkscore.web.deals import clubs, pages

urlpatterns = [
    path("daily/", pages.daily, name="daily"),
    path("daily/<slug:day>/", pages.daily, name="daily-day"),
    path("beat/<key:public_id>/", pages.challenge, name="challenge"),
    path("matches/<key:public_id>/send/<number:number>/", pages.send, name="send-round"),
    path("clubs/<key:public_id>/me/", clubs.introduce, name="club-me"),
    path("clubs/<key:public_id>/me/forget/", clubs.forget, name="forget-club-devices"),
]
