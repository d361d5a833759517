"""Whom a character must beat to break free (SNS-52)."""

from desfecho.names import fold
from desfecho.sns.content.manoeuvres import Manoeuvre
from desfecho.sns.play.held import Held
from desfecho.sns.play.standing import Standing


def ended_by(manoeuvre: Manoeuvre, user: Standing) -> list[Held]:
    """What winning it takes off its user."""
    names = {fold(name) for each in manoeuvre.on_hit if each.to == "user" for name in each.end}
    return [each for each in user.held if names & each.words]


def holders(manoeuvre: Manoeuvre, user: Standing) -> set[str]:
    """Nobody, if the condition was given by hand."""
    return {each.source for each in ended_by(manoeuvre, user) if each.source}
