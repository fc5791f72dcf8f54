// Q-learning on the slippery 8x8 lake, written for that one map, with one
// random draw a move. Usage: lake8 GAMES. Prints moves, seconds and wins.
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static const char MAP[] = "SFFFFFFF" "FFFFFFFF" "FFFHFFFF" "FFFFFHFF"
                          "FFFHFFFF" "FHHFFFHF" "FHFFHFHF" "FFFHFFFG";
static double q[64][4];
static unsigned char landing[64][4][4], ends[64];
static double pays[64];

// Each cell's best move and value, and a bound on its other values, as Q-Maze
// keeps them. A row is ranked again only when an update may have changed its order.
static unsigned char best_move[64];
static double best[64], rival[64];

static __attribute__((noinline)) void rank(int s) {
    best_move[s] = 0, best[s] = q[s][0], rival[s] = -1;
    for (int a = 1; a < 4; a++) {
        if (q[s][a] > best[s]) rival[s] = best[s], best[s] = q[s][a], best_move[s] = a;
        else if (q[s][a] > rival[s]) rival[s] = q[s][a];
    }
}

// One wide multiplication gives 64 random bits.
static uint64_t draw(uint64_t *state) {
    *state += 0xa0761d6478bd642f;
    __uint128_t wide = (__uint128_t)*state * (*state ^ 0xe7037ed1a0b428db);
    return (uint64_t)(wide >> 64) ^ (uint64_t)wide;
}

static double now(void) {
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec + t.tv_nsec * 1e-9;
}

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    for (int s = 0; s < 64; s++) {
        int beside[4] = {s % 8 > 0 ? s - 1 : s, s < 56 ? s + 8 : s, s % 8 < 7 ? s + 1 : s, s >= 8 ? s - 8 : s};
        for (int a = 0; a < 4; a++)
            for (int veer = 0; veer < 3; veer++) landing[s][a][veer] = beside[(a + 3 + veer) & 3];
        pays[s] = MAP[s] == 'G';
        ends[s] = MAP[s] == 'G' || MAP[s] == 'H';
    }
    long games = atol(argv[1]), moves = 0, wins = 0;
    uint64_t dice = 1;
    double start = now();
    for (long game = 0; game < games; game++) {
        uint32_t epsilon = (0.01 + 0.99 * exp(-0.001 * game)) * UINT32_MAX;
        int s = 0;
        for (int step = 0; step < 200 && !ends[s]; step++, moves++) {
            uint64_t roll = draw(&dice);
            int a = (uint32_t)roll < epsilon || best[s] == 0 ? roll >> 32 & 3 : best_move[s];
            int next = landing[s][a][(roll >> 40) * 3 >> 24];
            double value = q[s][a] += 0.1 * (pays[next] + 0.99 * best[next] - q[s][a]);
            if (a == best_move[s] && value > rival[s]) best[s] = value;
            else rank(s);
            s = next;
        }
        wins += pays[s];
    }
    printf("%ld %f %ld\n", moves, now() - start, wins);
}
