"""A fixed step with a guard and interpolation, for pygame."""
import time
from typing import NamedTuple

import pygame

TICK = 1 / 60  # the seconds that one update simulates
MAX_FRAME = 0.25  # the guard: drop any more than this

class State(NamedTuple):
    x: float
    y: float
    vy: float

def update(old: State, way: int, jump: bool) -> State:
    """All of the game goes here. It never reads the clock."""
    vy = (600 if jump and old.y == 0 else old.vy) - 1200 * TICK
    y = max(0, old.y + vy * TICK)
    return State(old.x + way * 300 * TICK, y, vy if y else 0)

pygame.init()
screen = pygame.display.set_mode((800, 450))
limiter = pygame.time.Clock()
state = previous = State(0, 0, 0)
owed, last, jump_wanted = 0.0, time.perf_counter(), False

while not pygame.event.peek(pygame.QUIT):
    # A press is kept until an update takes it.
    for event in pygame.event.get(exclude=pygame.QUIT):
        if event.type == pygame.KEYDOWN:
            jump_wanted |= event.key == pygame.K_SPACE
    keys = pygame.key.get_pressed()
    way = keys[pygame.K_RIGHT] - keys[pygame.K_LEFT]

    now = time.perf_counter()  # Clock.tick gives only whole ms
    owed += min(now - last, MAX_FRAME)
    last = now
    while owed >= TICK:
        previous, state = state, update(state, way, jump_wanted)
        jump_wanted = False
        owed -= TICK

    alpha = owed / TICK  # how far we are into the next tick
    x = previous.x + (state.x - previous.x) * alpha
    y = previous.y + (state.y - previous.y) * alpha
    screen.fill("black")
    pygame.draw.rect(screen, "red", (x, 400 - y, 40, 40))
    pygame.display.flip()
    limiter.tick(240)
