// Verdicts, and what harness/findings/report says of a finding or a pass.
export const findings = {
  "Wrong answer": "오답",
  "Wrong only after an earlier case": "앞 케이스 뒤에서만 오답",
  "Endless loop": "무한 루프",
  "Out of bounds": "범위 초과",
  "Stack overflow": "스택 오버플로",
  Crash: "비정상 종료",
  "Too much memory": "메모리 초과",
  "Output format": "출력 형식 오류",
  "{verdict}, only after an earlier case": "앞 케이스 뒤에서만 {verdict}",
  "Passed: {$name} was right on {#n} board(s). That is evidence, not proof.":
    "통과: 판 {n}개에서 모두 맞았습니다. 맞다는 근거일 뿐 증명은 아닙니다.",
  "Too little was tried: {$name} was right on {#n} board(s). Give it more time.":
    "시도한 판이 너무 적습니다: 판 {n}개에서는 맞았습니다. 찾는 시간을 늘려 보세요.",
  "No verdict": "판정 불가",
  // A page has one solution, so the Korean need not name it.
  "{verdict}: in case {#n}, {$name} {deed}.": "{verdict}: {n}번 케이스에서 {deed}.",
  "{verdict}: {$name} {deed}.": "{verdict}: {deed}.",
  "{$name} does not compile": "{name}: 컴파일되지 않습니다",
  "{$name} has no main()": "{name}: main() 함수가 없습니다",

  "answers {#given}, but the answer is {#answer}": "내 답은 {given}인데 정답은 {answer}입니다",
  "was still running after {time} of work, far more than it needs for comparable games":
    "{time} 분량을 실행해도 끝나지 않습니다. 비슷한 게임에 필요한 것보다 훨씬 깁니다",
  "was still running after {time} of work, and has finished no board of that size":
    "{time} 분량을 실행해도 끝나지 않고, 이 크기의 판을 끝낸 적이 없습니다",
  "was still running after {time} of work": "{time} 분량을 실행해도 끝나지 않습니다",
  "{#n} ms": "{n}밀리초",
  "{#n} s": "{n}초",
  "{#minutes} min {#seconds} s": "{minutes}분 {seconds}초",
  "uses more than {#n} MB": "메모리를 {n} MB 넘게 씁니다",
  "recurses far deeper than any game on this board is long":
    "이 판의 어떤 게임보다도 훨씬 깊게 재귀 호출합니다",
  "exited with status {#n}": "종료 코드 {n}번으로 끝납니다",
  "prints more answers than there are cases": "케이스 수보다 많은 답을 출력합니다",
  "stops on this board, by a crash or an endless loop":
    "이 판에서 멈춥니다. 비정상 종료했거나 무한 루프입니다",
  "stops at one of these cases, by a crash or an endless loop":
    "이 케이스들 중 하나에서 멈춥니다. 비정상 종료했거나 무한 루프입니다",
  "stops at {$file}:{#line} with {cause}": "{line}번 줄에서 멈춥니다: {cause}",
  "stops at {$file}:{#line} with {$cause}": "{line}번 줄에서 멈춥니다: {cause}",
  "stops with {cause}": "실행이 멈춥니다: {cause}",
  "stops with {$cause}": "실행이 멈춥니다: {cause}",
  "index {#index} out of bounds for type {$type}": "{type} 배열의 범위를 벗어난 인덱스 {index}",
  "{$container} index out of bounds": "{container}의 범위를 벗어난 인덱스",
  "memory access out of bounds": "잘못된 메모리 접근",
  "divide by zero": "0으로 나누기",
  "remainder by zero": "0으로 나눈 나머지",
  "divide result unrepresentable": "나눗셈의 오버플로",
  "null function or function signature mismatch": "잘못된 함수 포인터 호출",
  "{$call} called on an empty {$container}": "빈 {container}에 {call} 호출",
  "cannot be judged: pincheck's own engines disagree; `pincheck crosscheck` shows where":
    "판정할 수 없습니다. pincheck의 두 엔진이 서로 다른 답을 냅니다",
  "the failed assertion {$condition}": "assert 실패: {condition}",
  "use of a null pointer": "널 포인터 사용",
  "an uncaught {$type}": "처리되지 않은 예외 {type}",
  "a call of abort(), or undefined behaviour": "abort() 호출 또는 정의되지 않은 동작",
  "execution reached the end of a value-returning function without returning a value":
    "값을 돌려줘야 하는 함수가 return 없이 끝남",
  "ignores T: it reads on after the last case, and {deed}":
    "T를 무시하고 마지막 케이스 뒤에도 계속 읽다가 {deed}",
  "ignores T: it answers more cases than there are":
    "T를 무시하고 케이스 수보다 많은 답을 출력합니다",
  "ignores T, or gives up: it answers only {#some} of the {#all} cases":
    "T를 무시하거나 중간에 그만둡니다. 케이스 {all}개 중 {some}개만 답합니다",
  "prints nothing": "아무것도 출력하지 않습니다",
  'prints {$line} where the judge expects "#{#n} answer"':
    '"#{n} 답"이 나와야 할 자리에 다음을 출력합니다: {line}',
  "prints {$line} where the judge expects no more":
    "출력이 끝나야 할 자리에 다음을 출력합니다: {line}",
  'prints no "#{#n} answer" line; its output ends with {$line}':
    '"#{n} 답" 줄이 없습니다. 출력의 마지막 줄: {line}',
  'prints its answers without "#t" before them': '답 앞에 "#번호"를 출력하지 않습니다',
  "does not number its answers 1, 2, 3 and so on": "답의 번호가 1, 2, 3 순서가 아닙니다",

  "catches a C++ exception, which a program in the browser cannot do":
    "C++ 예외를 catch하는 코드입니다. 브라우저에서는 예외를 처리할 수 없습니다",
  "recurses deeper than the browser allows": "재귀가 브라우저의 한계보다 깊습니다",
  "reserves more memory than the browser has for it":
    "브라우저가 줄 수 있는 것보다 많은 메모리를 잡아 둡니다",
  "calls a function that it has not declared, which cannot be done in the browser":
    "선언하지 않은 함수를 호출합니다. 브라우저에서는 그렇게 할 수 없습니다",
  "imports {$module}, which the browser's Python lacks or has in another form":
    "{module} 모듈이 브라우저의 Python에는 없거나 다릅니다",
  "had no answer compared": "비교한 답이 하나도 없습니다",
  "did not finish in the time that was given": "주어진 시간 안에 끝나지 않았습니다",
  "does not finish a board of N = {#n}, but may only be slow; more time would tell":
    "N = {n}인 판을 끝내지 못하지만 느린 것뿐일 수도 있습니다. 시간을 늘리면 알 수 있습니다",
  "could not be run: {$cause}": "실행하지 못했습니다: {cause}",

  up: "위쪽",
  down: "아래쪽",
  left: "왼쪽",
  right: "오른쪽",
  start: "출발",
  end: "끝",
  "start, end": "출발, 끝",
  "({#row}, {#column}) heading {heading}": "({row}, {column})에서 {heading}으로",
  "The answer is {#answer}": "정답은 {answer}",
  "Case {#n}: the answer is {#answer}": "{n}번 케이스: 정답은 {answer}",
  "Case {#n}": "{n}번 케이스",
  "By the rules": "규칙대로라면",
  "What it does": "내 풀이에서는",
  "Its ball never stops.": "공이 멈추지 않습니다.",
  "It breaks down on the way.": "도중에 비정상 종료합니다.",
  "Its ball scores {#n}.": "공이 {n}점을 얻습니다.",
  "From {start} the ball scores {#n} and returns to its start.":
    "{start} 출발한 공은 {n}점을 얻고 출발점으로 돌아옵니다.",
  "From {start} the ball scores {#n} and falls into a black hole.":
    "{start} 출발한 공은 {n}점을 얻고 블랙홀에 빠집니다.",
  "There is no empty cell, so there is no game and the answer is 0.":
    "빈칸이 없어서 게임도 없고, 정답은 0입니다.",
  "The game from {start} is to blame: {$name} {deed}.":
    "{start} 출발하는 게임이 문제입니다. 내 풀이는 {deed}.",
  "scores it wrongly": "이 게임의 점수를 잘못 셉니다",
  "never plays it": "이 게임을 하지 않습니다",
  "scores it too low, or never plays it": "이 게임의 점수를 낮게 세거나, 이 게임을 하지 않습니다",
  "never finishes it": "이 게임을 끝내지 못합니다",
  "breaks down in it": "이 게임 도중에 비정상 종료합니다",
  "plays it, though it starts on a piece": "빈칸이 아닌 곳에서 출발하는 이 게임을 합니다",
  "The game ends with step {#n}, but {$name} plays on.":
    "게임은 {n}번째 이동으로 끝나는데 내 풀이는 계속합니다.",
  "After step {#n} the ball is {ball}; {$name} has stopped before that.":
    "{n}번째 이동 뒤에 공은 {ball}인데, 내 풀이는 그 전에 멈춥니다.",
  "After step {#n} the ball is {ball}; {$name} has it {other}.":
    "{n}번째 이동 뒤에 공은 {ball}인데, 내 풀이에서는 {other}입니다.",
  "at {start} with {#n} point(s)": "{start} 향하며 {n}점",
  "at the wall beside ({#row}, {#column}) heading {heading} with {#n} point(s)":
    "({row}, {column}) 옆의 벽에서 {heading}으로 향하며 {n}점",
  "The mark is where they part.": "주황색 원이 둘이 갈라지는 곳입니다.",
  "The answer to {cases} is {#answer}; yours is {#given}.":
    "{cases}의 정답은 {answer}인데 내 답은 {given}입니다.",
  "The answer to {cases} is {#answer}; yours does not finish.":
    "{cases}의 정답은 {answer}인데 내 풀이는 끝나지 않습니다.",
  "The answer to {cases} is {#answer}; yours breaks down.":
    "{cases}의 정답은 {answer}인데 내 풀이는 비정상 종료합니다.",
  "this board": "이 판",
  "the last of {#n} cases": "케이스 {n}개 중 마지막",

  "The input is {size}, from {original}: {claim}.":
    "처음 찾은 입력은 {original}, 지금의 입력은 {size}입니다. {claim}.",
  "{#size}×{#same} with {#n} piece(s)": "조각 {n}개짜리 {size}×{size} 판",
  "{#n} cases": "케이스 {n}개",
  "{size}, then {others}": "{size} 다음에 {others}",
  "no cases of these sizes with fewer pieces fail in this way (all {#n} tried)":
    "같은 크기에 조각이 더 적은 케이스에서는 이렇게 틀리지 않습니다({n}개 모두 시도)",
  "no legal {#size}×{#same} board with fewer pieces fails in this way (all {#n} tried)":
    "조각이 더 적은 {size}×{size} 판에서는 이렇게 틀리지 않습니다({n}개 모두 시도)",
  "it has no piece left to remove": "더 뺄 조각이 없습니다",
  "{claim}, nor does any smaller board": "{claim}. 더 작은 판에서도 이렇게 틀리지 않습니다",
  "{claim}; no single step makes N smaller": "{claim}. 한 번의 변경으로는 N을 더 줄일 수 없습니다",
  "no single step makes it smaller": "한 번의 변경으로는 더 줄일 수 없습니다",
  "smaller inputs failed too, but not every time, so this one keeps a margin":
    "더 작은 입력에서도 틀리지만 매번 그렇지는 않아서, 확실한 쪽을 골랐습니다",
  "stopped at the budget, so a smaller input may exist":
    "정해진 만큼만 줄였으므로 더 작은 입력이 있을 수 있습니다",
  "it could not be made smaller, because it did not fail again":
    "다시 틀리지 않아서 줄이지 못했습니다",
  "it was not minimized": "가장 작은 입력인지는 확인하지 않았습니다",
  "The failure is flaky: it showed in {#some} of {#all} run(s) ({#percent}%).":
    "가끔만 틀립니다: {all}번 중 {some}번({percent}%).",
  "It failed in all of {#n} runs, each alone in a fresh process.":
    "따로따로 {n}번 실행했고 매번 틀렸습니다.",

  "Not tried, because it is too slow for them: {#n} board(s).":
    "풀이가 너무 느려서 시도하지 못한 판: {n}개.",
  "Not tried, because it recurses too deeply or runs too slowly for the browser: {#n} board(s).":
    "브라우저에서 돌리기에는 재귀가 너무 깊거나 너무 느려서 시도하지 못한 판: {n}개.",
  "Covered: {#some} of the judge's {#all} sizes, {#whole} of them with every wall and corner deciding an answer.":
    "채점기가 주는 크기 {all}가지 중 {some}가지를 시도했고, 그중 {whole}가지에서는 모든 벽과 모서리가 답에 영향을 주었습니다.",
  "The deciding games went up to {#steps} of at most {#longest} steps, {#points} of at most {#highest} points, and {#passes} of at most {#most} wormhole passes.":
    "답을 정한 게임은 최대 {steps}번 이동(상한 {longest}번), {points}점(상한 {highest}점), 웜홀 통과 {passes}번(상한 {most}번)이었습니다.",
  "Never reached: {what}.": "시도하지 못한 것: {what}.",
  "a board of N = {sizes}": "N = {sizes}인 판",
  "some wall or corner at N = {sizes}": "N = {sizes}인 판의 일부 벽이나 모서리",
  "a game of more than {#n} step(s)": "{n}번보다 많이 이동하는 게임",
  "a game of more than {#n} point(s)": "{n}점을 넘는 게임",
  "a game through all five wormhole pairs": "웜홀 다섯 쌍을 모두 지나는 게임",
  "a game of {#n} points through wormholes that {ending}": "웜홀을 지나 {ending} {n}점짜리 게임",
  "a game of {#n} points that {ending}": "{ending} {n}점짜리 게임",
  "a game that {ending}": "{ending} 게임",
  "turns back at the wall": "벽에서 되돌아오는",
  "turns back at a square": "정사각형 블록에서 되돌아오는",
  "turns back at a triangle": "삼각형 블록에서 되돌아오는",
  "ends in a black hole": "블랙홀에서 끝나는",
  "closes into a loop": "한 바퀴 돌아오는",
  "crosses its start": "출발점을 가로지르는",
};
