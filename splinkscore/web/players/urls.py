from django.urls import include, path

from splinkscore.web import people
from splinkscore.web.players import matching, pages, profiles

one = [
    path("", pages.profile, name="profile"),
    path("with/<key:other_id>/", pages.team, name="team"),
    path("against/<key:other_id>/", pages.head_to_head, name="head-to-head"),
    path("claim/", profiles.claim, name="claim"),
    path("manage/", profiles.manage, name="manage-profile"),
    path("anonymise/", profiles.anonymise, name="anonymise"),
    path("merge/", matching.merge, name="merge"),
    path("namesakes/", matching.tell_apart, name="tell-apart"),
    path("split/<key:appearance_id>/", matching.split, name="split"),
    path("release/", matching.release, name="release"),
]

urlpatterns = [
    path("players/", pages.index, name="ratings"),
    path("players/offered/", people.offered, name="people-offered"),
    path("players/entered/<key:entrant_id>/", pages.of_entrant, name="entrant-record"),
    path("players/<key:public_id>/", include(one)),
    path("account/", profiles.account, name="account"),
    path("account/claims/<key:claim_id>/withdraw/", profiles.withdraw_claim, name="withdraw-claim"),
    path("organise/players/", matching.index, name="known-players"),
    path("organise/claims/<key:claim_id>/", matching.decide_claim, name="decide-claim"),
    path("organise/<key:public_id>/players/", matching.match_players, name="match-players"),
    path("organise/<key:public_id>/players/seed/", matching.seed_by_rating, name="seed-by-rating"),
]
