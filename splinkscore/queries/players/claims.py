"""What approving a claim would do."""

from typing import NamedTuple

from splinkscore.models import Claim, Profile
from splinkscore.models.profiles import namesake_key


class ClaimOutcome(NamedTuple):
    joins: Profile | None
    """The account's person whom the record is merged with."""
    as_guardian: bool


def outcome_of(claim: Claim) -> ClaimOutcome:
    """A second record under another name is another person, unless the claimant said otherwise."""
    same = claim.same_as and (claim.same_as.merged_into or claim.same_as)
    if same and same.holder_id == claim.user_id:
        return ClaimOutcome(same, as_guardian=same.user_id is None)
    own: Profile | None = getattr(claim.user, "profile", None)
    if claim.as_guardian or not own:
        return ClaimOutcome(None, claim.as_guardian)
    if namesake_key(own.name) == namesake_key(claim.profile.name):
        return ClaimOutcome(own, as_guardian=False)
    return ClaimOutcome(None, as_guardian=True)
