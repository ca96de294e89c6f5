"""The least that a pygame program can do: the start-up benchmark's baseline."""

import pygame

pygame.display.init()
screen = pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
while not pygame.event.get(pygame.QUIT):
    screen.fill("#204080")
    pygame.display.flip()
    pygame.time.wait(16)
