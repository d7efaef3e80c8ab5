// The rules and slips of explain.
export const rules = {
  "{rule}; in yours, {fault}.": "{rule}. 내 풀이에서는 {fault}.",
  "{rule}; yours {slip}.": "{rule}. 내 풀이는 {slip}.",
  "{rule}.": "{rule}.",

  "At block {#n}, a ball heading {arrival} should go {leaving}":
    "{arrival}으로 가던 공은 {n}번 블록에서 {leaving}으로 가야 합니다",
  "Block {#n} should turn the ball or send it back, and score 1":
    "{n}번 블록은 공을 꺾거나 되돌려 보내고 1점을 주어야 합니다",
  "A block should turn the ball or send it back, and score 1":
    "블록은 공을 꺾거나 되돌려 보내고 1점을 주어야 합니다",
  "The slope of a triangle should turn the ball a quarter, and score 1":
    "삼각형의 경사면은 공을 직각으로 꺾고 1점을 주어야 합니다",
  "The flat face of a block should send the ball back, and score 1":
    "블록의 평평한 면은 공을 되돌려 보내고 1점을 주어야 합니다",
  "A ball that is sent back after k hits should retrace its way, and score 2k + 1":
    "k번 부딪힌 뒤 되돌려 보내진 공은 왔던 길을 되짚어 가서 2k + 1점을 얻어야 합니다",
  "The {side} wall should send the ball back, and score 1":
    "{side} 벽은 공을 되돌려 보내고 1점을 주어야 합니다",
  "A wall should send the ball back, and score 1": "벽은 공을 되돌려 보내고 1점을 주어야 합니다",
  "A block in the {edge} should act like any other":
    "{edge}의 블록도 다른 블록과 똑같이 작동해야 합니다",
  "After the wall, a {piece} on the edge cell should act again":
    "벽에 부딪힌 뒤에는 가장자리 칸의 {piece}이 다시 작동해야 합니다",
  top: "위쪽",
  bottom: "아래쪽",
  "first row": "첫 행",
  "last row": "마지막 행",
  "first column": "첫 열",
  "last column": "마지막 열",
  row: "행",
  column: "열",
  "row or column": "행이나 열",
  block: "블록",
  wormhole: "웜홀",
  piece: "조각",
  wall: "벽",

  "{wormhole} should move the ball to its twin, with the same heading and no point":
    "{wormhole}은 공을 짝이 되는 웜홀로 옮겨야 합니다. 방향은 그대로이고 점수는 없습니다",
  "Wormhole {#n}": "{n}번 웜홀",
  "A wormhole": "웜홀",
  "The first wormhole of a pair in reading order": "한 쌍 중 입력에 먼저 나오는 웜홀",
  "The second wormhole of a pair in reading order": "한 쌍 중 입력에 나중에 나오는 웜홀",
  "A wormhole whose twin is in the same {line}": "짝이 같은 {line}에 있는 웜홀",
  "A wormhole right after another": "다른 웜홀 바로 다음에 만나는 웜홀",
  "A wormhole of a pair with an end on the edge": "한쪽이 가장자리에 있는 쌍의 웜홀",
  "A wormhole of a pair that the game has used before": "이 게임에서 이미 지나간 쌍의 웜홀",
  "Each wormhole of a game with several pairs": "여러 쌍을 지나는 게임의 각 웜홀",

  "A black hole should end the game, and the score should stay as it is":
    "블랙홀에 빠지면 게임이 끝나고 점수는 그대로 남아야 합니다",
  "The last of five black holes should end the game like any other":
    "다섯 번째 블랙홀에서도 똑같이 게임이 끝나야 합니다",
  "The game should end when the ball enters its start with any heading, and not on another empty cell":
    "게임은 공이 어느 방향으로든 출발점에 들어올 때 끝나야 하고, 다른 빈칸에서 끝나면 안 됩니다",
  "The game should end when the ball enters its start {how}":
    "공이 {how} 출발점에 들어오면 게임이 끝나야 합니다",
  "heading the opposite way": "반대 방향으로",
  "with its first heading": "처음과 같은 방향으로",
  "from the side": "옆에서",
  "straight from the wall": "벽에서 곧바로",
  "straight from a wormhole": "웜홀에서 곧바로",
  "The game should go on past another empty cell in its start's {line}":
    "출발점과 같은 {line}의 다른 빈칸을 지날 때는 게임이 계속되어야 합니다",
  "A game should start heading {heading} from each empty cell":
    "모든 빈칸에서 {heading}으로도 출발해 봐야 합니다",
  "Games should start in the {edge} too": "{edge}에서도 출발해 봐야 합니다",
  "A start that faces an empty cell should be played too": "바로 앞이 빈칸인 출발도 해 봐야 합니다",
  "A start that faces a {piece} should be played too": "바로 앞이 {piece}인 출발도 해 봐야 합니다",
  "Games should start on every empty cell, and on no other":
    "모든 빈칸에서 출발해 봐야 하고, 다른 칸에서는 출발하면 안 됩니다",
  "A game should be played in full, whatever cells earlier games passed":
    "앞의 게임이 어느 칸을 지났든, 게임은 처음부터 끝까지 해 봐야 합니다",
  "If no game scores, the answer should be 0": "점수를 얻는 게임이 없으면 답은 0이어야 합니다",
  "Each game should score on its own, and the answer should be the highest score":
    "점수는 게임마다 따로 세고, 그중 최댓값이 답이어야 합니다",
  "A case should leave nothing behind for the next":
    "한 케이스의 값이 다음 케이스에 남으면 안 됩니다",
  "A game should go on for as many steps as it takes":
    "게임은 아무리 길어도 끝날 때까지 계속되어야 합니다",
  "The rules should hold on a board of any size, for a game of any length":
    "판이 아무리 크고 게임이 아무리 길어도 규칙은 같아야 합니다",

  "is right only on the small boards": "작은 판에서만 맞습니다",
  "is right on this case only when it is alone": "이 케이스만 따로 줄 때에만 맞습니다",
  "rolls over it": "그냥 지나칩니다",
  "answers {#n}": "{n}점이라고 답합니다",
  "cuts it off after N² steps": "N²번 이동하면 중단합니다",
  "scores no point for it": "점수를 주지 않습니다",
  "scores two points for it": "2점을 줍니다",
  "ends the game after the hit": "부딪힌 직후에 게임을 끝냅니다",
  "ends the game before the hit": "부딪히기 직전에 게임을 끝냅니다",
  "scores, but goes straight on": "점수는 주지만 공을 그대로 직진시킵니다",
  "rolls on as if nothing were there": "아무것도 없는 것처럼 지나칩니다",
  "goes {heading}": "{heading}으로 보냅니다",
  "ends the game there": "거기서 게임을 끝냅니다",
  "leaves them out": "그 출발을 빠뜨립니다",
  "starts on every cell": "모든 칸에서 출발합니다",
  "starts on every cell but black holes": "블랙홀이 아닌 모든 칸에서 출발합니다",
  "starts on every cell but wormholes": "웜홀이 아닌 모든 칸에서 출발합니다",
  "starts on every cell but blocks": "블록이 아닌 모든 칸에서 출발합니다",
  "starts on the pieces instead": "빈칸이 아닌 칸에서만 출발합니다",
  "ends it anywhere in the start's {line}": "출발점과 같은 {line}이면 어디서든 게임을 끝냅니다",
  "adds the scores of all games up": "모든 게임의 점수를 더합니다",
  "keeps the lowest of a cell's four scores": "한 칸의 네 점수 중 최솟값을 씁니다",
  "answers with the score of its last game": "마지막 게임의 점수를 답으로 냅니다",

  "Asked about each rule on {#n} tiny board(s).": "작은 판 {n}개로 규칙을 하나씩 확인했습니다.",
  "Sound: {topics}.": "문제없는 규칙: {topics}.",
  "Undecided: {topics}.": "판단하지 못한 규칙: {topics}.",
  "No one rule explains {#n} wrong answer(s).": "오답 {n}개는 규칙 하나로 설명되지 않습니다.",
  "the turns": "블록에서의 방향 전환",
  "the walls": "벽",
  "pieces against a wall": "벽에 붙은 조각",
  "the wormholes": "웜홀",
  "black holes": "블랙홀",
  "coming home": "출발점 복귀",
  "the starts": "출발",
  "one game after another": "게임 사이의 초기화",
  "one case after another": "케이스 사이의 초기화",
  "most of {topic}": "대부분의 {topic}",
  "the rest of {topic}": "나머지 {topic}",
};
