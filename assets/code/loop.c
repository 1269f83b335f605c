// A fixed step with a guard and interpolation, for raylib.
#include <math.h>
#include <raylib.h>

#define TICK (1.0 / 60) // the seconds that one update simulates
#define MAX_FRAME 0.25  // the guard: drop any more than this

typedef struct { double x, y, vy; } State;

// All of the game goes here. It never reads the clock.
static void update(State *state, int way, bool jump) {
    if (jump && state->y == 0) state->vy = 600;
    state->x += way * 300 * TICK;
    state->vy -= 1200 * TICK;
    state->y += state->vy * TICK;
    if (state->y <= 0) state->y = state->vy = 0;
}

int main(void) {
    SetConfigFlags(FLAG_VSYNC_HINT);
    InitWindow(800, 450, "A fixed step");
    State state = {0}, previous = state;
    double owed = 0, last = GetTime();
    bool jump_wanted = false;

    while (!WindowShouldClose()) {
        // A press is kept until an update takes it.
        jump_wanted |= IsKeyPressed(KEY_SPACE);
        int way = IsKeyDown(KEY_RIGHT) - IsKeyDown(KEY_LEFT);

        double now = GetTime();
        owed += fmin(now - last, MAX_FRAME);
        last = now;
        while (owed >= TICK) {
            previous = state;
            update(&state, way, jump_wanted);
            jump_wanted = false;
            owed -= TICK;
        }

        double alpha = owed / TICK; // how far into the next tick
        float x = previous.x + (state.x - previous.x) * alpha;
        float y = previous.y + (state.y - previous.y) * alpha;
        BeginDrawing();
        ClearBackground(BLACK);
        DrawRectangleRec((Rectangle){x, 400 - y, 40, 40}, RED);
        EndDrawing();
    }
    CloseWindow();
}
