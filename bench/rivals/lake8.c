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
static int landing[64][4];

static uint64_t draw(uint64_t *state) {
    uint64_t z = *state += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return z ^ z >> 31;
}

static double larger(double a, double b) { return a > b ? a : b; }

static double best(const double *row) { return larger(larger(row[0], row[1]), larger(row[2], row[3])); }

static int exploit(const double *row, unsigned roll16) {
    double top = best(row);
    int tied[4], ties = 0;
    for (int a = 0; a < 4; a++) {
        tied[ties] = a;
        ties += row[a] == top;
    }
    return tied[roll16 * ties >> 16];
}

static double now(void) {
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec + t.tv_nsec * 1e-9;
}

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    for (int s = 0; s < 64; s++) {
        landing[s][0] = s % 8 > 0 ? s - 1 : s;
        landing[s][1] = s < 56 ? s + 8 : s;
        landing[s][2] = s % 8 < 7 ? s + 1 : s;
        landing[s][3] = s >= 8 ? s - 8 : s;
    }
    long games = atol(argv[1]), moves = 0, wins = 0;
    uint64_t dice = 1;
    double start = now();
    for (long game = 0; game < games; game++) {
        uint32_t epsilon = (0.01 + 0.99 * exp(-0.001 * game)) * (1 << 24);
        for (int s = 0, step = 0; step < 200; step++) {
            uint64_t roll = draw(&dice);
            int a = roll >> 40 < epsilon ? roll & 3 : exploit(q[s], roll & 0xffff);
            int next = landing[s][(a + 3 + ((roll >> 16 & 0xffffff) * 3 >> 24)) & 3];
            double reward = MAP[next] == 'G';
            q[s][a] += 0.1 * (reward + 0.99 * best(q[next]) - q[s][a]);
            moves++;
            s = next;
            if (MAP[s] == 'G' || MAP[s] == 'H') {
                wins += MAP[s] == 'G';
                break;
            }
        }
    }
    printf("%ld %f %ld\n", moves, now() - start, wins);
}
