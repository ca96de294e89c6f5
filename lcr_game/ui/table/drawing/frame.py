"""What holds for one frame of the table, worked out once."""

from collections.abc import Callable

from lcr_game.party.host import Host
from lcr_game.ui.render.easing import smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.table.drawing.shot import Shot
from lcr_game.ui.table.show import acting
from lcr_game.ui.table.show.director import Director
from lcr_game.ui.table.show.script import Act

Drawing = tuple[float, Callable[[], None]]  # how far down the stage it stands, and how to draw it
MOST_BACKERS_SHOWN = 8  # behind one pick


class Frame:
    """`aimed` is the player that a wild is pointing at."""

    def __init__(
        self,
        painter: Painter,
        host: Host,
        director: Director,
        now: float,
        effects: float = 1,
        aimed: str | None = None,
    ) -> None:
        self.painter = painter
        self.host = host
        self.director = director
        self.aimed = aimed
        self.effects = effects
        self.is_calm = is_calm = host.settings.reduced_motion
        self.script = script = director.script
        self.now = now
        self.state = script.state(now)
        self.players = script.move.before.players
        self.chips, self.pot = script.counts(now)
        self.passing = (
            float(now >= script.handover) if is_calm else smooth(script.handing_over(now))
        )
        self.focus = (
            script.focus(script.seconds if self.passing else 0) if is_calm else script.focus(now)
        )
        self.seating = script.seated_after if self.passing >= 0.5 else script.seated_before
        camera = None if is_calm else script.camera(now)
        self.shot = self.close_up = Shot(painter, self.seating.camera, camera)
        if self.shot.zoom > 1:
            self.shot = Shot(painter, self.seating.camera)
        self.feet = [
            before.foot.lerp(after.foot, self.passing) if self.passing else before.foot
            for before, after in zip(
                script.seated_before.seats, script.seated_after.seats, strict=True
            )
        ]
        self.banner = next((b for b in script.banners if b.start < now < b.end), None)
        self.hero_age = now - script.landed if script.act == Act.CROWNING else -1
        self.away = set(self.banner.players if self.banner else ())
        if self.hero_age > 0:
            self.away.add(self.state.winner or "")
        self.backers = self._behind_their_picks()
        self.away.update(*self.backers.values())
        self.reactions = acting.reactions_at(script, now)
        self.extras = self._keeping_still()

    def _behind_their_picks(self) -> dict[str, list[str]]:
        """By pick. Whoever has chips again, or finds no room, stays in their seat."""
        backers: dict[str, list[str]] = {}
        for backer, pick in (self.host.played.picks or {}).items():
            if (
                self.chips.get(backer) == 0
                and pick in self.chips
                and backer != self.script.move.before.roller
            ):
                backers.setdefault(pick, []).append(backer)
        return {pick: group[:MOST_BACKERS_SHOWN] for pick, group in backers.items()}

    def _keeping_still(self) -> set[str]:
        """Those of a crowd who have no part in this moment, and so can be drawn all at once."""
        script, is_passing = self.script, 0 < self.passing < 1
        if is_passing or script.act in (Act.OPENING, Act.CROWNING) or self.director.chances:
            return set()
        placed = zip(self.players, self.seating.seats, strict=True)
        unnamed = {player for player, seat in placed if seat.name is None}
        return unnamed - self.reactions.keys() - self.away - self.director.crowned
