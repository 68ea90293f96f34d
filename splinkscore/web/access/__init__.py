"""Who may do what. Every page, route and socket asks here.

Anyone who has an address may watch, unless it is a club's. Organisers are known by their account,
and scorekeepers by the links that their device has opened.
"""

# Everything imported here is for others to import.
# ruff: noqa: F401
# mypy: implicit-reexport

from splinkscore.web.access.clubs import club_to_keep, club_to_watch, require_watcher
from splinkscore.web.access.matches import (
    id_in_room,
    match_to_keep,
    match_to_score,
    match_to_watch,
    matches_to_take_in,
    may_keep_room,
    own_matches,
    own_seat_link,
    room_to_watch,
)
from splinkscore.web.access.players import (
    appearance_to_organise,
    claim_to_decide,
    manages,
    organises_player,
    profile_to_manage,
    profile_to_organise,
    profiles_to_watch,
)
from splinkscore.web.access.seasons import (
    entrant_in,
    event_to_take_out,
    must_sign_in_for_season,
    runs_season,
    season_to_enter,
    season_to_run,
    season_to_watch,
)
from splinkscore.web.access.tournaments import (
    entrant_by_link,
    must_sign_in_to_run,
    night_to_run,
    night_to_watch,
    own_entrant,
    tournament_to_match,
    tournament_to_run,
    tournament_to_watch,
)
from splinkscore.web.access.visitor import Visitor, account, organiser, signed_in, wants_demo
