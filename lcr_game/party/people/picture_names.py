"""What a ready-made player is called, after their picture."""

from lcr_game.base.language import _, entry

# Each picture's file name with a capital. One that is missing here stays English.
NAMES = (
    entry("Acorn"),
    entry("Axolotl"),
    entry("Bear"),
    entry("Bee"),
    entry("Bunny"),
    entry("Calf"),
    entry("Cat"),
    entry("Chick"),
    entry("Corn"),
    entry("Crab"),
    entry("Disco"),
    entry("Dog"),
    entry("Dragon"),
    entry("Elephant"),
    entry("Elf"),
    entry("Fox"),
    entry("Frog"),
    entry("Giraffe"),
    entry("Hedgehog"),
    entry("Koala"),
    entry("Lion"),
    entry("Midnight"),
    entry("Monkey"),
    entry("Octopus"),
    entry("Owl"),
    entry("Panda"),
    entry("Penguin"),
    entry("Piglet"),
    entry("Pumpkin"),
    entry("Raccoon"),
    entry("Reindeer"),
    entry("Rocket"),
    entry("Santa"),
    entry("Shark"),
    entry("Sheep"),
    entry("Snowman"),
    entry("Tiger"),
    entry("Turkey"),
    entry("Twinkle"),
    entry("Unicorn"),
)


def name_after(picture: str) -> str:
    return _(picture.capitalize()) if picture else _("Player")
