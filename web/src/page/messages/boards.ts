// What board/ says of a board's text.
export const boards = {
  "line {#line}, case {#n}: {cause}": "{line}번 줄, {n}번 케이스: {cause}",
  "line {#line}: {cause}": "{line}번 줄: {cause}",
  "{cause}; line {#n} has blank cells, but an empty cell must hold 0":
    "{cause}. {n}번 줄에 비어 있는 칸이 있는데, 빈칸은 0으로 적어야 합니다",
  "there is no board: the input holds no numbers": "숫자가 없어서 판을 읽을 수 없습니다",
  "no board follows {$title}": "{title} 다음에 판이 없습니다",
  "took {$title} for a title": "{title} 부분은 제목으로 보았습니다",
  "T is {#n}, but must be at least 1": "T가 {n}입니다. 1 이상이어야 합니다",
  "T is {#n}, but more numbers follow": "T가 {n}인데 그 뒤에 숫자가 더 있습니다",
  "N is {#n}, but must be from 1 to {#most}": "N이 {n}입니다. 1부터 {most}까지여야 합니다",
  "N is {#n}, but the page draws boards of up to N = {#most}":
    "N이 {n}입니다. 이 페이지는 N = {most} 이하의 판만 그립니다",
  "rows or columns seem to be numbered; remove the labels, or put N above the board":
    "행이나 열에 번호가 붙어 있는 것 같습니다. 번호를 지우거나 판 위에 N을 적으세요",
  "this looks like the answers of the cases above, not like a case":
    "케이스가 아니라 위 케이스들의 답으로 보입니다",
  "there is no tile {#n}; tiles run from -1 to 10":
    "{n}번 칸은 없습니다. 칸의 값은 -1부터 10까지입니다",
  "wormhole {#n} appears a third time; wormholes come in pairs":
    "{n}번 웜홀이 세 번 나옵니다. 웜홀은 두 개씩 짝을 이룹니다",
  "wormhole {#n} is unpaired: it has no twin": "{n}번 웜홀의 짝이 없습니다",
  "the board's size is in doubt": "판의 크기가 분명하지 않습니다",
  "the input ends before {part}": "{part} 전에 입력이 끝납니다",
  "expected one number for {part}, but the line has {#n}: {$line}":
    "{part}에는 숫자가 1개 있어야 하는데 {n}개 있습니다: {line}",
  "expected {#wanted} numbers for {part}, but the line has {#n}: {$line}":
    "{part}에는 숫자가 {wanted}개 있어야 하는데 {n}개 있습니다: {line}",
  T: "T",
  "its N": "N",
  "row {#n} of {#all}": "{all}개 행 중 {n}번째 행",
  "the line is not one row": "이 줄은 판의 한 행이 아닙니다",
  "the board is complete, but another row follows: {$line}":
    "판이 끝났는데 행이 더 있습니다: {line}",
  "read as cin reads it, whatever its line breaks: T is {#n}":
    "줄바꿈과 상관없이 cin처럼 읽었습니다. T는 {n}입니다",
  "T is {#n}, so everything from {$line} on is ignored": "T가 {n}이므로 {line}부터는 무시합니다",
  "the last case is complete, so everything from {$line} on is ignored":
    "마지막 케이스가 끝났으므로 {line}부터는 무시합니다",
  "{$word} is not a whole number": "정수가 아닙니다: {word}",
  "the number {$word} is too large": "너무 큰 수입니다: {word}",
  "the row is too long for any board": "행이 너무 깁니다",
  "this is not a text file: it holds a NUL byte":
    "텍스트 파일이 아닙니다. NUL 바이트가 들어 있습니다",
  "the line is longer than {#n} MB": "줄이 {n} MB보다 깁니다",

  "The judge would not give this input: {cause}.": "채점기는 이런 입력을 주지 않습니다: {cause}.",
  "N is {#n}, not from {#low} to {#high}": "N이 {n}인데, 범위는 {low}부터 {high}까지입니다",
  "it has {#n} black holes, more than {#most}": "블랙홀이 {n}개로 {most}개보다 많습니다",
  "it has no empty cell": "빈칸이 없습니다",
};
