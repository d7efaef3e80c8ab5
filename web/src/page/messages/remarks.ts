// What harness/subjects says of a source and its habits, and what core/rounds says of an output.
export const remarks = {
  "It spins at {$file}:{$lines}, in a lambda.": "{lines}번 줄(람다)에서 맴돕니다.",
  "It spins at {$file}:{$lines}, in {$name}.": "{lines}번 줄({name})에서 맴돕니다.",
  "It recurses at {$file}:{$lines}, in {$name}, about {#n} calls deep.":
    "{lines}번 줄({name})에서 약 {n}단계까지 재귀 호출합니다.",
  "The judge would refuse this file: it {cause}.": "채점기가 이 파일을 거부할 것입니다: {cause}.",
  "imports sys": "sys를 import합니다",
  "needs a Python newer than the judge's 3.7, in line {#n}":
    "{n}번 줄이 채점기의 Python 3.7보다 새로운 문법입니다",
  "uses {$feature}, which needs a Python newer than the judge's 3.7":
    "채점기의 Python 3.7에 없는 기능({feature})을 씁니다",
  "declares void main, where gcc wants int main": "int main이 아니라 void main으로 선언했습니다",
  "calls {$name}, which only Visual Studio has": "Visual Studio에만 있는 {name} 함수를 호출합니다",
  "includes {$header}, but the judge takes one file":
    "{header} 파일을 include하는데, 채점기는 파일 하나만 받습니다",
  "needs C++{#n}, but the judge has C++14": "C++{n} 기능을 쓰는데, 채점기는 C++14입니다",
  "It uses C++17, which the judge's C++14 takes only as an extension of gcc, and may refuse.":
    "C++17 문법을 씁니다. 채점기의 C++14는 이를 gcc의 확장으로만 받아 주며, 거부할 수도 있습니다.",
  "Its main is void, so it may exit with a status that the judge takes for a crash.":
    "main이 void라서, 채점기가 종료 코드를 비정상 종료로 볼 수 있습니다.",
  "It is C++ saved as .c; submit it as C++, or the judge will refuse it.":
    ".c로 저장된 C++ 코드입니다. C++로 제출하지 않으면 채점기가 거부합니다.",
  "It redirects its input to a file. pincheck worked around that, but the judge will not: remove it before submitting.":
    "입력을 파일에서 읽습니다. 여기서는 그대로 검사했지만 채점기에서는 안 되니, 제출하기 전에 지우세요.",
  "It redirects output to a file. pincheck worked around that, but the judge will not: remove it before submitting.":
    "출력을 파일에 씁니다. 여기서는 그대로 검사했지만 채점기에서는 안 되니, 제출하기 전에 지우세요.",
  "It prints blank lines between its answers, which a judge may not accept.":
    "답 사이에 빈 줄을 출력합니다. 채점기가 받아 주지 않을 수 있습니다.",
  "It breaks if a space stands beside N, as one may in the judge's hidden input. Trim that line before you parse it: in Java, Integer.parseInt(reader.readLine().trim()).":
    "N 옆에 공백이 있으면 실패합니다. 채점기의 비공개 입력에는 그런 공백이 있을 수 있으니, 그 줄의 공백을 지운 뒤 숫자로 바꾸세요. Java라면 Integer.parseInt(reader.readLine().trim())입니다.",
  "Its output format is wrong: it {deed}. The judge rejects that; its answers were checked all the same.":
    "출력 형식이 틀립니다: {deed}. 채점기에서는 오답이 됩니다. 답은 그대로 검사했습니다.",
  "The investigation was cut short: {$cause}": "조사가 중간에 끊겼습니다: {cause}",

  "Lines that are not answers were passed over; if your program prints them, remove them before you submit.":
    "답이 아닌 줄은 건너뛰었습니다. 내 프로그램이 출력한 것이라면 제출하기 전에 지우세요.",
  'The judge expects each answer as "#t answer", with the cases numbered from 1.':
    '채점기는 답을 "#번호 답" 형식으로 받고, 번호는 1부터 시작합니다.',
  "An error follows the last answer; check that your program stops after T cases.":
    "마지막 답 뒤에 오류가 있습니다. 케이스 T개를 처리한 뒤 끝나는지 확인하세요.",
  "No answer was printed, so any of the cases may have stopped your program; if it holds its output back until the end, print each answer at once, which saves several rounds.":
    "답이 하나도 출력되지 않아서 어느 케이스에서 멈췄는지 알 수 없습니다. 출력을 모았다가 마지막에 내보낸다면, 답을 그때그때 출력하게 바꾸면 라운드가 줄어듭니다.",
  "The answers go on after the last case; check that your program reads T, and that no stray write changes it.":
    "마지막 케이스 뒤에도 답이 계속 나옵니다. T를 입력에서 읽는지, 범위를 벗어난 쓰기가 T를 바꾸지 않는지 확인하세요.",
  "Only the last answer is missing; if your program was still waiting for input, press Enter after the last line.":
    "마지막 답만 없습니다. 프로그램이 입력을 기다리고 있었다면 마지막 줄 뒤에서 Enter 키를 누르세요.",
  "The output stops at a large board, where a slow program may only need more time.":
    "큰 판에서 출력이 끊깁니다. 느린 프로그램이라면 시간이 더 필요한 것뿐일 수 있습니다.",
  "This board has not yet failed alone, so something left over from an earlier case may be to blame.":
    "이 판만 따로 주었을 때도 틀리는지는 아직 모릅니다. 앞 케이스가 남긴 값 때문일 수도 있습니다.",
  "The failure has not come back; if you have changed your program, start again from the first round.":
    "이번에는 틀리지 않았습니다. 프로그램을 고쳤다면 처음부터 다시 하세요.",
  "Your program has failed only on large boards so far.": "지금까지는 큰 판에서만 틀렸습니다.",
  "There is no further round to run.": "더 할 라운드가 없습니다.",
  "This is the input, with no answers. Paste what your program prints, or nothing if it prints nothing.":
    "답이 아니라 입력을 붙여 넣었습니다. 프로그램의 출력을 붙여 넣고, 출력이 없다면 비워 두세요.",
  "This is the output of an earlier round. Run your program on the new input.":
    "앞 라운드의 출력입니다. 새 입력으로 프로그램을 실행하세요.",
  "There are more answers than cases. Paste the output of one run on this input, without debug prints.":
    "답이 케이스보다 많습니다. 이 입력으로 한 번 실행한 출력만, 디버그 출력 없이 붙여 넣으세요.",
  "These are the answers to the judge's sample, so your program still reads its own input file.":
    "문제의 예제에 대한 답입니다. 프로그램이 아직 예제 입력 파일을 읽고 있습니다.",
  "Your program looks for an input file that is not there. Let it read this input.":
    "프로그램이 없는 입력 파일을 찾고 있습니다. 이 입력을 읽게 하세요.",
  "Your program ran out of input. Check that it was given all of it, and how it reads a case.":
    "프로그램이 읽을 입력이 모자랐습니다. 입력을 전부 넣었는지, 케이스를 제대로 읽는지 확인하세요.",
  "Your program did not compile or did not start.":
    "프로그램이 컴파일되지 않았거나 시작하지 못했습니다.",
  'The answers cannot be matched to the cases. Print each as "#t answer" on a line of its own, and paste them all, or nothing if there are none.':
    '답과 케이스를 맞춰 볼 수 없습니다. 답을 한 줄에 하나씩 "#번호 답" 형식으로 출력해서 모두 붙여 넣고, 출력이 없다면 비워 두세요.',
};
