// The descriptions of harness/subjects/faults.
export const faults = {
  "It behaves like: {fault} (agrees on {#some} of {#all} boards).":
    "다음 실수와 똑같이 동작합니다(판 {all}개 중 {some}개에서 일치): {fault}.",
  "{fault}; or like: {other}": "{fault}. 또는: {other}",
  "{fault}: {guess}": "{fault}({guess})",
  "the loop over headings stops at three": "방향 반복문이 세 번만 돎",
  "the test is for at most 0": "0 이하인지 검사함",
  "the range test stops at {#n}": "범위 검사가 {n}에서 끝남",
  "the range test starts at {#n}": "범위 검사가 {n}에서 시작함",
  '0, 0 also means "not seen yet"': '0, 0을 "아직 못 봄"의 뜻으로도 씀',

  "starts that face a wall are left out, though they score 1":
    "벽을 향한 출발은 1점을 얻는데도 빠뜨립니다",
  "starts that face a {piece} are left out": "바로 앞이 {piece}인 출발을 빠뜨립니다",
  "only starts that face a piece or a wall are played": "바로 앞이 조각이나 벽인 출발만 해 봅니다",
  "no game starts in the {edge}": "{edge}에서는 출발하지 않습니다",
  "no game starts heading {heading}": "{heading}으로는 출발하지 않습니다",
  "games also start on wormholes": "웜홀에서도 출발합니다",
  "games also start on blocks": "블록에서도 출발합니다",
  "games also start on black holes": "블랙홀에서도 출발합니다",
  "the game ends at the start only if the ball has its first heading again":
    "공이 처음과 같은 방향일 때만 출발점에서 게임이 끝납니다",
  "the game goes on when the ball crosses its start sideways":
    "공이 출발점을 옆으로 가로질러도 게임이 계속됩니다",
  "the game goes on when the ball enters its start {how}":
    "공이 {how} 출발점에 들어오면 게임이 계속됩니다",
  "the game does not end when the ball returns to its start":
    "공이 출발점에 돌아와도 게임이 끝나지 않습니다",
  "the game ends at the start only after a point, which a ball between wormholes never gets":
    "점수를 얻은 뒤에만 출발점에서 게임이 끝나는데, 웜홀 사이를 도는 공은 점수를 얻지 못합니다",
  "the game ends only after a wall or flat face, which a ball on a closed loop never meets":
    "벽이나 평평한 면을 만나야만 게임이 끝나는데, 고리를 도는 공은 그런 면을 만나지 않습니다",
  "a game that ends in a black hole scores 0": "블랙홀에서 끝난 게임이 0점이 됩니다",
  "falling into a black hole scores a point": "블랙홀에 빠질 때 1점을 줍니다",
  "the ball rolls over black holes": "공이 블랙홀을 그냥 지나칩니다",
  "only the first black hole is remembered": "첫 번째 블랙홀만 기억합니다",
  "only four black holes are remembered": "블랙홀을 네 개까지만 기억합니다",
  "the best score starts at 1, but a board's answer can be 0":
    "최고 점수가 1에서 시작하는데, 정답은 0일 수도 있습니다",
  "the best score starts at -1 and only games that score replace it":
    "최고 점수가 -1에서 시작하고, 점수를 얻은 게임만 그 값을 바꿉니다",

  "a wormhole does nothing when its twin is in the same {line}":
    "짝이 같은 {line}에 있으면 웜홀이 작동하지 않습니다",
  "wormhole {#n} does nothing": "{n}번 웜홀이 작동하지 않습니다",
  "a wormhole pair with one end at (0, 0) does nothing":
    "한쪽이 (0, 0)에 있는 웜홀 쌍이 작동하지 않습니다",
  "a wormhole only leads from the first of its pair to the second":
    "웜홀이 첫 번째에서 두 번째로만 이어집니다",
  "a wormhole does nothing when the ball has just come out of one":
    "웜홀에서 막 나온 공에는 웜홀이 작동하지 않습니다",
  "a {piece} on the edge does not act again after the ball bounces off the wall":
    "공이 벽에 튕긴 뒤 가장자리의 {piece}이 다시 작동하지 않습니다",
  "going through a wormhole scores a point": "웜홀을 지날 때 1점을 줍니다",
  "a wormhole turns the ball round instead of keeping its heading":
    "웜홀이 공의 방향을 유지하지 않고 뒤집습니다",
  "the twin's row and column are swapped": "짝이 되는 웜홀의 행과 열이 뒤바뀝니다",
  "the cell after the twin is stepped over without acting": "웜홀에서 나온 다음 칸을 건너뜁니다",
  "the row is overwritten before the twin's column is looked up":
    "짝의 열을 찾기 전에 행을 먼저 덮어씁니다",
  "each wormhole pair works only once in a game": "웜홀 한 쌍이 한 게임에서 한 번만 작동합니다",
  "each wormhole pair works at most six times in a game, but a game can need eight":
    "웜홀 한 쌍이 한 게임에서 여섯 번까지만 작동하는데, 여덟 번이 필요할 수 있습니다",
  "there is room for four wormhole pairs, and a fifth acts as two squares":
    "웜홀을 네 쌍까지만 담을 수 있어서, 다섯 번째 쌍은 정사각형 블록처럼 작동합니다",

  "block {#n} makes a ball heading {arrival} go {wrong} instead of {leaving}":
    "{n}번 블록이 {arrival}으로 가던 공을 {leaving}이 아니라 {wrong}으로 보냅니다",
  "the game ends at the {one} and {other} walls instead of bouncing":
    "{one} 벽과 {other} 벽에서 공이 튕기지 않고 게임이 끝납니다",
  "after the wall the ball is put back on the edge cell, and nothing there acts again":
    "벽에 부딪힌 공을 가장자리 칸에 되돌려 놓기만 해서, 그 칸의 조각이 다시 작동하지 않습니다",
  "a hit on the wall scores no point": "벽에 부딪혀도 점수를 주지 않습니다",
  "a hit on block {#n} scores no point": "{n}번 블록에 부딪혀도 점수를 주지 않습니다",
  "block {#n} does nothing": "{n}번 블록이 작동하지 않습니다",
  "stops at the first flat hit with 2k instead of 2k+1":
    "평평한 면에 처음 부딪힐 때 2k+1점이 아니라 2k점으로 끝냅니다",
  "stops at the first flat hit without counting the way back":
    "평평한 면에 처음 부딪힐 때 돌아가는 길을 세지 않고 끝냅니다",

  "the cell is read before the bounds test, past the end of an N×N array":
    "범위 검사보다 칸을 먼저 읽어서 N×N 배열을 벗어납니다",
  "the cell is read before the bounds test, past a 100×100 array when N is 100":
    "범위 검사보다 칸을 먼저 읽어서, N이 100일 때 100×100 배열을 벗어납니다",
  "the array has no room for its wall when N is 100, so the wall covers the last row and column":
    "N이 100이면 배열에 벽을 둘 자리가 없어서, 벽이 마지막 행과 열을 덮습니다",
  "one call for each step, under a limit of 1,000 calls as in Python":
    "이동할 때마다 재귀 호출하는데, Python처럼 호출이 1,000번으로 제한됩니다",
  "one call for each step, which fills a 1 MB stack after 13,000":
    "이동할 때마다 재귀 호출해서 13,000번이면 1 MB 스택이 가득 찹니다",
  "a game is cut off after {$some} steps, but can take almost {$most}":
    "{some}번 이동하면 게임을 중단하는데, 게임은 {most}번 가까이 이어질 수 있습니다",
  "the score is kept in 8 bits": "점수를 8비트에 담습니다",
  "a score above 10,000 is taken for an endless game and dropped":
    "10,000점이 넘으면 끝나지 않는 게임으로 보고 버립니다",
  "positions are compared as 10 × row + column, which collides when N is over 10":
    "위치를 10 × 행 + 열로 비교해서, N이 10보다 크면 서로 겹칩니다",

  "a start is left out if an earlier game passed its cell with its heading":
    "앞의 게임이 그 칸을 같은 방향으로 지났으면 그 출발을 건너뜁니다",
  "a game stops at a cell and heading that an earlier game passed":
    "앞의 게임이 지난 칸과 방향을 만나면 게임을 멈춥니다",
  "the score from a cell and heading is reused, though it depends on where the game began":
    "칸과 방향별 점수를 재사용하는데, 그 점수는 출발점에 따라 달라집니다",
  "a block scores only the first time that a game hits it":
    "한 게임에서 같은 블록은 처음 부딪힐 때만 점수를 줍니다",
  "the score is reset for each cell, but not for each heading":
    "점수를 칸마다 초기화할 뿐 방향마다 초기화하지 않습니다",
  "the cell is read before the bounds test, so a black hole left by an earlier, larger case swallows the ball":
    "범위 검사보다 칸을 먼저 읽어서, 앞의 더 큰 케이스가 남긴 블랙홀에 공이 빠집니다",
  "the cell is read before the bounds test, so a triangle left by an earlier, larger case turns the ball at the wall":
    "범위 검사보다 칸을 먼저 읽어서, 앞의 더 큰 케이스가 남긴 삼각형 블록이 벽에서 공을 꺾습니다",
  "the list of wormholes is not cleared between cases":
    "케이스가 바뀔 때 웜홀 목록을 비우지 않습니다",
  "the best score is not reset between cases": "케이스가 바뀔 때 최고 점수를 초기화하지 않습니다",
};
