"""Who an entrant's players are, when a name is typed over or a substitute comes in."""

from django.utils.translation import gettext as _

from splinkscore.errors import InvalidInput, Problem
from splinkscore.models import Entrant, Player, Profile, Seat, Side, TeamMember
from splinkscore.names import clean_name, likeness
from splinkscore.rosters import Person, RosterEntry
from splinkscore.services.author import Author
from splinkscore.services.live_updates import announce_tournament
from splinkscore.services.players import links, teams
from splinkscore.services.rooms.seat_links import create_seat_links
from splinkscore.services.tournaments.entrants import check_size, rename_entrant
from splinkscore.services.tournaments.namesakes import ask_about_namesakes, doubts_at_a_page


def retype(entrant: Entrant, entry: RosterEntry, *, author: Author, confirm: bool) -> None:
    """A name that is not a player's own makes them someone else. Lock the records and entrant."""
    tournament, players = entrant.tournament, entrant.team.players
    check_size(tournament, entry)
    names = teams.clean_entry(entry).players
    played = Seat.objects.filter(player__in=players, side__match__rounds_played__gt=0).exists()
    before = [Profile.objects.filter(appearances__player=player).first() for player in players]
    after = _people_meant(names, entry, players, before, played=played)
    after = links.within_club(tournament, names, after)
    links.check_once([each.pk for each in after if each])
    links.check_once([each.pk for each in after if each and each not in before], tournament)
    old = {likeness(player.entered_name) for player in players}
    new = [name for name in names if likeness(name) not in old]
    doubts = doubts_at_a_page(tournament, new, author, but=entrant)
    if author.in_person and len({*map(likeness, names)}) < len(old):
        doubts.append(_("Both partners are called “%s”.") % names[0])
    ask_about_namesakes(doubts, confirm)

    changed = [at for at, profile in enumerate(after) if profile != before[at]]
    for at in changed:
        # After play it may be a mended name, so that stays hidden until someone shows it.
        if players[at].private_name and (after[at] or not played):
            players[at].set_name(players[at].entered_name, hidden=False)
            players[at].save(update_fields=["name", "private_name"])
        if not played:
            players[at].seat_links.all().delete()
    rename_entrant(Entrant.objects.get(pk=entrant.pk), entry, author)
    for at in changed:
        links.relink(players[at], None, tournament)
    for at in changed:
        links.relink(players[at], after[at], tournament)
    if changed:
        teams.rename_team(team := Entrant.objects.get(pk=entrant.pk).team, team.entered)
        create_seat_links(tournament)
        announce_tournament(tournament)


def _people_meant(
    names: tuple[str, ...],
    entry: RosterEntry,
    players: list[Player],
    before: list[Profile | None],
    *,
    played: bool,
) -> list[Profile | None]:
    """Whoever was chosen or, failing that, the one of the team who goes by each name."""
    meant = links.profiles_of(entry.chosen)
    unsaid = [at for at, person in enumerate(entry.chosen) if person is None]
    for at in unsaid:
        if names[at] == players[at].entered_name and before[at] not in meant:
            meant[at] = before[at]
    for misspelt in (False, True):
        for at in (at for at in unsaid if not meant[at]):
            free = [each for each in (before[at], *before) if each and each not in meant]
            # A slip in a hidden name must not publish it.
            free = [each for each in free if not misspelt or played or each.hidden]
            fitting = (each for each in free if links.goes_by(each, names[at], misspelt=misspelt))
            meant[at] = next(fitting, None)
    for at in unsaid:
        own = before[at]
        if own and not meant[at] and own not in meant and not links.is_established(own):
            meant[at] = own  # There is nothing to it but the name.
    return meant


def substitute_for(
    entrant: Entrant, position: int, name: str, person: Person, *, author: Author, confirm: bool
) -> Player:
    """A new player, or the one who left this team earlier. The entrant must be locked."""
    tournament, players = entrant.tournament, entrant.team.players
    if not 0 <= position < len(players):
        raise InvalidInput(Problem(_("Choose one of the team’s players."), "position"))
    name = clean_name(name, field="name")
    if person is None and any(likeness(name) == likeness(each.entered_name) for each in players):
        raise InvalidInput(Problem(_("“%s” is already in this team.") % name, "name"))
    left = Player.objects.filter(seats__side__in=Side.objects.of(entrant), bot_level=None)
    # In a mixer, those sides have held their partners too.
    entered = TeamMember.objects.filter(team__entrants__tournament=tournament)
    left = left.exclude(pk__in=list(entered.values_list("player", flat=True)))
    if person is None:
        left_by_name = [each for each in left if likeness(each.entered_name) == likeness(name)]
        back = left_by_name[0] if left_by_name else None
    else:
        back = left.filter(
            appearance__profile__in=filter(None, links.profiles_of([person]))
        ).first()
    if back:
        return back
    links.check_once([person], tournament)
    ask_about_namesakes(doubts_at_a_page(tournament, [name], author), confirm)
    return links.new_players([name], [person], tournament, is_demo=players[position].is_demo)[0]
