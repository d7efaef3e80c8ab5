// The page's own words.
export const controls = {
  "Finds the smallest board on which your solution to SWEA 5650, the pinball game, is wrong.":
    "SWEA 5650 핀볼 게임, 내 풀이가 틀리는 가장 작은 판을 찾아 줍니다.",
  "Light or dark": "밝게 또는 어둡게",
  "C, C++, Python": "C, C++, Python",
  "Java and others": "Java 및 기타 언어",
  "Play a board": "판 돌려 보기",
  "Your code never leaves this computer.": "코드는 이 컴퓨터 밖으로 나가지 않습니다.",
  Licences: "라이선스",
  Copied: "복사했습니다",
  "The browser refused to copy": "브라우저가 복사를 막았습니다",
  "The text is larger than {#n} MB": "내용이 {n} MB보다 큽니다",
  "{$name} is larger than {#n} MB": "{name}: {n} MB보다 큽니다",
  "The page has failed, not your solution: {cause}":
    "풀이가 아니라 이 페이지에 문제가 생겼습니다: {cause}",
  "The page has failed, not your solution: {$cause}":
    "풀이가 아니라 이 페이지에 문제가 생겼습니다: {cause}",
  "{$file} could not be loaded. Check the connection, or unpack the whole zip file.":
    "{file} 파일을 불러오지 못했습니다. 연결을 확인하거나, zip 파일의 압축을 모두 풀어 주세요.",

  "Language of the solution": "풀이의 언어",
  "Your solution": "내 풀이",
  "Paste your solution here, or drop its file.":
    "여기에 풀이를 붙여 넣거나 파일을 끌어다 놓으세요.",
  "Open a file": "파일 열기",
  "Check my solution": "내 풀이 검사하기",
  Stop: "중지",
  "Try a wrong example": "틀린 예제로 해 보기",
  Options: "설정",
  "Seconds to search": "찾는 시간(초)",
  Seed: "시드",
  "What this page cannot check": "이 페이지가 확인하지 못하는 것",
  "The judge's time limit and its 1 MB stack. A solution that passes here may still be too slow or recurse too deeply.":
    "채점기의 시간 제한과 1 MB 스택. 여기서 통과해도 너무 느리거나 재귀가 너무 깊을 수 있습니다.",
  "The code has changed since this check.": "이 검사 뒤에 코드가 바뀌었습니다.",
  "Memory that holds nothing but zeros, which the judge counts against its 256 MB.":
    "0으로만 채운 메모리. 채점기는 이것도 256 MB 제한에 넣어 셉니다.",
  "Back to the pasted input": "붙여 넣은 입력으로 되돌리기",
  "This page is a file on your computer, so the link works only here. Send the board's text instead.":
    "이 페이지는 내 컴퓨터의 파일이라 링크가 여기서만 열립니다. 다른 사람에게는 판의 내용을 보내세요.",
  "Most stray reads. It sees a bad index into an array, a vector or a list, but not through a pointer.":
    "범위를 벗어난 읽기의 대부분. 배열, vector, 리스트의 잘못된 인덱스는 잡지만 포인터를 거치면 잡지 못합니다.",
  "Whether the judge's compiler accepts the code. This page has clang and a recent Python.":
    "채점기의 컴파일러가 코드를 받아 주는지. 이 페이지는 clang과 최신 Python을 씁니다.",
  "If your solution is wrong, its smallest failing board appears here.":
    "풀이가 틀렸다면, 틀리는 가장 작은 판이 여기에 나옵니다.",
  "Paste a solution first.": "먼저 풀이를 붙여 넣으세요.",
  "The seconds must be from {#low} to {#high}.": "찾는 시간은 {low}초부터 {high}초까지입니다.",
  "The seed must be a whole number from {#low} to {#high}.":
    "시드는 {low}부터 {high}까지의 정수입니다.",
  "Java cannot run in this page.": "Java는 이 페이지에서 실행할 수 없습니다.",
  "Does it run in your own IDE?": "내 IDE에서는 실행되나요?",
  "Check it by its output": "출력으로 검사하기",
  "Loading Python": "Python을 불러오는 중",
  "Loading the compiler": "컴파일러를 불러오는 중",
  "Starting Python": "Python을 시작하는 중",
  "Starting the compiler": "컴파일러를 시작하는 중",
  Compiling: "컴파일하는 중",
  "Searching: {#n} boards so far": "찾는 중: 지금까지 판 {n}개",
  "Making a failing board smaller: N = {#size}, pieces: {#n}":
    "틀리는 판을 줄이는 중: N = {size}, 조각 {n}개",
  "Comparing it with known faults": "알려진 실수와 비교하는 중",
  "Stopped, with no failure so far.": "중지했습니다. 지금까지는 틀린 곳이 없었습니다.",
  "Stopped early. Your solution fails, or takes very long, on this input.":
    "중간에 멈췄습니다. 내 풀이는 이 입력에서 틀리거나 아주 오래 걸립니다.",
  "No verdict: this page's compiler lacks something that it uses.":
    "판정 불가: 이 페이지의 컴파일러에 없는 기능을 사용합니다.",
  "No verdict: it has been inside one call of a library for a long time, and probably never returns.":
    "판정 불가: 라이브러리 함수 하나에서 오랫동안 돌아오지 않습니다. 끝나지 않는 호출로 보입니다.",
  "Go to line {#line}": "{line}번 줄로 가기",
  "Go to lines {#first} to {#last}": "{first}~{last}번 줄로 가기",
  "What was tried": "시도한 것",
  "The seed was {#seed}.": "시드: {seed}",

  "Broken rule": "어긴 규칙",
  "A board that fails by this rule alone": "이 규칙 하나 때문에 틀리는 판",
  "Watch the ball": "공의 움직임 보기",
  "Copy the input": "입력 복사",
  "Save as input.txt": "input.txt로 저장",
  "Save the report": "보고서 저장",
  "The input and its right output": "입력과 정답",
  Input: "입력",
  "Right output": "정답",
  "More about this finding": "자세한 내용",

  "Round {#n}": "{n}라운드",
  "1. Run your program on this input, in your own IDE.":
    "1. 내 IDE에서 이 입력으로 프로그램을 실행하세요.",
  "2. Paste all that it prints, errors too. If it hangs, stop it and paste what there is.":
    "2. 오류를 포함해 출력된 내용을 모두 붙여 넣으세요. 끝나지 않으면 중지하고, 나온 데까지 붙여 넣으세요.",
  "Check the output": "출력 검사하기",
  "Start over": "처음부터 다시",
  "If you change your program, start over.": "프로그램을 고쳤다면 처음부터 다시 하세요.",
  "The page compares your program's answers with the right ones, and names the cases that fail and the rules that it breaks. Further rounds narrow that down.":
    "내 프로그램의 답을 정답과 비교해서, 틀린 케이스와 어긴 규칙을 알려 줍니다. 라운드를 더 하면 원인을 좁힐 수 있습니다.",
  "Round {#n}: {#right} of {#all} cases are right.": "{n}라운드: {all}개 중 {right}개 정답입니다.",
  "#{#n}: the output stops here": "#{n}: 여기서 출력이 끊김",
  "#{#n}: {#given}, not {#answer}": "#{n}: 내 답 {given}, 정답 {answer}",
  "A further round is ready, to narrow this down.": "원인을 더 좁힐 다음 라운드가 준비되었습니다.",
  "A further round is ready, with larger boards.": "더 큰 판으로 다음 라운드가 준비되었습니다.",
  "No further round would tell more.": "라운드를 더 해도 새로 알 수 있는 것은 없습니다.",
  "That is evidence, not proof. Rare faults, the judge's time and its stack were not checked.":
    "맞다는 근거일 뿐 증명은 아닙니다. 드물게 나타나는 실수와 채점기의 시간, 스택은 확인하지 않았습니다.",

  "A click on the board puts": "판을 누르면 놓을 것",
  "The start": "출발점",
  "An empty cell": "빈칸",
  "Block {#n}": "{n}번 블록",
  "A black hole": "블랙홀",
  "Now choose the cell of its twin.": "이제 짝이 될 칸을 고르세요.",
  "Clear the board": "판 비우기",
  "Or paste a board, or a whole input": "또는 판 하나나 입력 전체를 붙여 넣으세요",
  Case: "케이스",
  "Copy a link": "링크 복사",
  "A link can carry a board of up to N = {#n}. Copy its text instead.":
    "링크에는 N = {n} 이하의 판만 담을 수 있습니다. 판의 텍스트를 복사하세요.",
  "The board. Arrow keys move, and Enter puts the chosen piece.":
    "판. 화살표 키로 움직이고 Enter 키로 고른 것을 놓습니다.",
  "A board of N = {#n}": "N = {n}인 판",
  "({#row}, {#column}) holds {#tile}": "({row}, {column})의 값: {tile}",
  Play: "재생",
  Pause: "일시 정지",
  Step: "한 칸",
  Back: "뒤로",
  "Step of the game": "게임의 진행 위치",
  "Best start": "최고 점수 출발점",
  "Start heading {heading}": "{heading}으로 출발",
  "Score: {#n}": "점수: {n}",
  "The board's answer is {#n}.": "이 판의 정답은 {n}입니다.",
};
