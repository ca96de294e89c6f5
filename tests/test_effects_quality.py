"""It is tested apart from the window's tests, in which no frame is ever slow."""

from lcr_game.ui.render.effects_quality import EffectsQuality


def test_effects_thin_out_when_frames_run_long_and_come_back():
    quality = EffectsQuality()
    quality.note(0.5)
    assert quality.effects == 1
    for _ in range(60):
        quality.note(0.015)
    assert quality.effects < 0.3
    for _ in range(600):
        quality.note(0.004)
    assert quality.effects == 1
