// expect: output-format
// Prints each right answer bare, without "#t".
#include <stdio.h>
#include <stdlib.h>

static int walk(const int* home, int w, int v, const int** ends) {
  int hits = 0;
  for (const int* p = home + v; p != home && *p != -1; p += v) {
    if (*p > 5) {
      p = ends[2 * *p] == p ? ends[2 * *p + 1] : ends[2 * *p];
    } else if (*p) {
      int vertical = *p == 1 || *p == 4 ? w : -w, across = *p < 3 ? -1 : 1;
      hits++;
      if (*p != 5 && v == vertical)
        v = -across;
      else if (*p != 5 && v == across)
        v = -vertical;
      else
        v = -v;
    }
  }
  return hits;
}

int main(void) {
  int left, n;
  for (scanf("%d", &left); left > 0; left--) {
    scanf("%d", &n);
    int w = n + 2, best = 0, ways[] = {1, -1, w, -w};
    int *mem = malloc(sizeof(int) * w * w), *p;
    const int* ends[22] = {0};
    for (p = mem; p < mem + w * w; p++) *p = 5;
    for (int row = 1; row <= n; row++)
      for (p = mem + row * w + 1; p <= mem + row * w + n; p++) {
        scanf("%d", p);
        if (*p > 5) ends[2 * *p + (ends[2 * *p] != NULL)] = p;
      }
    for (p = mem; p < mem + w * w; p++)
      for (int k = 0; *p == 0 && k < 4; k++) {
        int hits = walk(p, w, ways[k], ends);
        if (hits > best) best = hits;
      }
    printf("%d\n", best);
    free(mem);
  }
  return 0;
}
