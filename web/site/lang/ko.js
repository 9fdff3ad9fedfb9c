// The site's pages in Korean. Model-translated.
export default {
  site: { language: '언어', explore: '살펴보기', learn: '배우기', practice: '연습' },
  page: {
    about: '이 게임은 LeetCode 1510으로, 면접에 자주 나오는 동적 계획법 문제입니다.',
    begin: '차근차근 푸는 법 배우기',
  },
  share: {
    open: '공유',
    title: '이 그림 공유하기',
    close: '닫기',
    link: '링크',
    copyLink: '링크 복사',
    embed: '내 페이지에 넣기',
    script: '스크립트와 태그',
    copyScript: '태그 복사',
    iframe: '아이프레임',
    copyIframe: 'iframe 복사',
    picture: '이미지',
    svg: 'SVG 저장',
    png: 'PNG 저장',
    copied: '복사했습니다',
    selected: '선택했습니다. Ctrl+C 또는 ⌘C를 누르세요',
    filesToCopy:
      '이 페이지는 공개 서버에 있지 않아 코드에 상대 경로를 씁니다. dist/site의 {script} 파일을 내 페이지의 폴더로 복사하세요. iframe에는 embed.html, embed.js, fit-frames.js, embed.css도 필요합니다.',
    addOnToCopy: '{addOn} 파일도 폴더째 복사하세요.',
    frameTitle: '돌 게임 그림',
    fallback: '직접 조작해 보는 돌 게임 그림입니다. JavaScript가 필요합니다.',
  },
  homework: {
    open: '숙제 내기',
    rules: '그림의 현재 규칙입니다. 그림에서 바꿀 수 있습니다.',
    positions: '문제로 낼 돌의 수',
    positionsHint: '수마다 한 문제입니다. 예: 7, 8, 25 또는 10-20',
    players: '두 사람의 이름',
    playersHint: '비워 두어도 됩니다. 예: 민수, 지아',
    kept: '숙제는 그대로입니다.',
    print: '학습지 인쇄',
    try: '학생처럼 풀어 보기',
  },
  check: {
    right: '테스트 {count}개 **모두 정답**입니다.',
    rightAt: '**{where} 정답**: 코드의 답은 {got}입니다.',
    wrong: '**{where} 오답**: 코드의 답은 {got}입니다.',
    smallest: '실패하는 가장 작은 n입니다.',
    smallerMayFail: '더 작은 n에서도 실패할 수 있습니다.',
    at: '{name} = {n}에서',
    loading: '첫 테스트 전에',
    line: '{line}번째 줄',
    printed: '{where} 출력한 내용',
  },
  failure: {
    syntax: '**코드가 컴파일되지 않습니다.**',
    missing: '코드에 **{functionName} 함수가 없습니다**.',
    misnamed: '코드에 **{functionName} 함수가 없고**, 대신 {name} 함수가 있습니다.',
    otherExercise: '코드에 **{functionName} 함수가 없습니다**. {name} 함수는 다른 문제의 것입니다.',
    uncallable: '**{functionName} 함수를 호출할 수 없습니다.**',
    misplaced: '**Solution 클래스가 없습니다**. {functionName} 함수가 {name} 클래스에 있습니다.',
    twoClasses: '**Solution 클래스가 둘 이상입니다**({lines}번째 줄).',
    unreturned: '**{where} 반환값 없음**: 함수가 return 없이 끝납니다.',
    bounds: '**{where} 배열 범위를 벗어났습니다.**',
    overflow: '**{where} 부호 있는 정수가 넘쳤습니다.**',
    value: '**{where} 참도 거짓도 아닌 값**: 코드의 답은 {got}입니다.',
    silent: '**{where} 답 없음**: 코드가 아무것도 출력하지 않습니다.',
    exception: '**{where} 예외가 발생했습니다.**',
    fault: '**{where} 비정상 종료했습니다.**',
    exit: '**{where} 코드가 종료했습니다.**',
    stack: '**{where} 스택이 넘쳤습니다.**',
    memory: '**{where} 메모리 초과입니다.**',
    flood: '**{where} 출력 초과입니다.**',
    unsupported:
      '**이 페이지에서는 이 코드를 실행할 수 없습니다.** 코드의 잘못이 아니라 페이지의 한계입니다.',
    timeout: '**{where} 시간 초과**: {count}초 안에 답이 없습니다.',
    slow: '**{where} 너무 느립니다**: {count}초 안에 답이 없습니다.',
  },
  advice: {
    misnamed: '이름을 바꾸세요. 철자와 대소문자가 같아야 합니다.',
    misplaced: '클래스 이름을 대문자 S로 시작하는 Solution으로 바꾸세요.',
    otherExercise: '그 문제를 고르거나, 이 문제의 {functionName} 함수를 작성하세요.',
    twoClasses: '하나만 남기고 나머지는 지우거나 이름을 바꾸세요.',
    unclosed: '닫히지 않은 중괄호가 있습니다. { 하나에 짝이 되는 } 기호가 없습니다.',
    unopened: '중괄호가 하나 더 있습니다. } 하나에 짝이 되는 { 기호가 없습니다.',
    unsupplied:
      '채점기는 {name} 라이브러리를 제공하지만 이 검사는 제공하지 않습니다. 언어의 표준 라이브러리를 쓰세요.',
    unreturned: '함수의 모든 경로에서 값을 반환해야 합니다.',
    overflow:
      '합이나 곱이 자료형의 범위를 넘습니다. 채점 서버도 여기서 멈춥니다. long long 같은 더 넓은 자료형을 쓰거나 수를 더 작게 유지하세요.',
    value: '코드의 어느 경로에서든 답은 true 또는 false여야 합니다.',
    fault:
      '배열 범위를 벗어난 인덱스, 널 포인터, 0으로 나누기, 스택에 비해 너무 깊은 재귀를 찾아보세요.',
    exit: '답을 내고 오류 없이 끝나야 합니다.',
    bottomless: '재귀가 끝나지 않습니다. 기저 사례와, 호출할 때마다 돌이 줄어드는지 확인하세요.',
    deep: '재귀가 너무 깊거나 끝나지 않습니다. 기저 사례를 확인하세요. 표를 채우는 반복문은 스택이 아예 필요 없습니다.',
    memory: '더미 크기마다 값 하나면 충분합니다. 끝없이 커지는 것이 있는지 찾아보세요.',
    flood: '아주 많이 돌거나 끝나지 않는 반복문 안에 출력문이 있는지 보세요.',
    endless: '무한 루프가 있는지 보세요.',
    uncached:
      '코드가 같은 상태를 거듭 계산하고 있을 수 있습니다. 구한 답을 캐시나 표에 저장해 두고 다음에는 꺼내 쓰세요.',
    slow: '둘 수 있는 수만 시도하고, 이기는 수를 찾으면 멈추세요. 같은 상태를 두 번 계산하지 않는지, 모든 반복문이 끝나는지 확인하세요.',
  },
  note: {
    boolean: '답을 참과 거짓으로 바꾸어 읽었습니다. true 또는 false를 반환하면 더 분명합니다.',
    lastClass: 'Solution 클래스가 둘 이상입니다({lines}번째 줄). 마지막 것을 검사했습니다.',
  },
  idea: {
    leftovers:
      '{n}만 따로 물으면 코드가 맞습니다. 전역 변수나 정적 변수에 **앞선 테스트의 값이 남아 있는지** 보세요. 채점 서버에서도 테스트 사이에 그대로 남습니다.',
    'mod-3':
      '답이 **n이 3의 배수인지**만 따진 것과 같습니다. n이 1부터 12까지일 때 누가 이기는지 구해 보고, 필패가 몇 개마다 나오는지 보세요.',
    'always-true':
      '코드의 답이 **항상 true**입니다. 어떤 수를 두어도 상대에게 필승 상태를 넘긴다면 그 상태는 필패입니다.',
    inverted: '답이 정답과 **정반대**입니다. 참은 지금 둘 차례인 사람이 이긴다는 뜻입니다.',
    'normal-play': '**일반 규칙**의 답입니다. 미제르 규칙에서는 둘 수 없는 사람이 이깁니다.',
    'original-game': '제곱수만큼 가져가는 **원래 게임**의 답입니다.',
    'strict-bound':
      '답이 **더미 전체를 한 번에 가져가지 않는** 것과 같습니다. 가져갈 개수를 <= i 대신 < i 조건으로 검사하면 이렇게 됩니다.',
    'zero-wins':
      '답이 **돌 0개를 필승으로 본** 것과 같습니다. 돌 0개를 받은 사람은 둘 수가 없어 집니다.',
    greedy:
      '답이 **항상 가장 많이 가져가는** 그리디 전략과 같습니다. {n}개에서는 {take}개를 가져가 {left}개를 남깁니다. 적게 가져가는 편이 나을 수도 있으니 모두 시도하고, 이기는 수를 찾으면 멈추세요. 다음 수가 그 결과를 덮어쓰면 안 됩니다.',
    'only-squares':
      '답이 **한 번에 전부 가져갈 때만 이긴다**고 본 것과 같습니다. 상대에게 필패 상태를 넘기는 수라면 무엇이든 이깁니다.',
    parity:
      '답이 **n이 홀수인지 짝수인지**만 따진 것과 같습니다. 승패는 그 상태에서 갈 수 있는 상태들에 달려 있습니다.',
    'every-move':
      '답이 **모든 수가 이겨야 한다**고 본 것과 같습니다. 필패 상태를 넘기는 수가 하나만 있으면 됩니다.',
    'short-loop':
      '답이 **가장 큰 수를 시도하지 않은** 것과 같습니다. 수를 도는 반복문이 한 번 일찍 끝나는지 보세요.',
    'last-cell':
      '코드의 답이 항상 false입니다. 표를 채운다면 **마지막 칸**이 비어 있을 수 있습니다. range(1, n), i < n 모두 n 앞에서 멈춥니다.',
    'whole-pile':
      '답이 **더미 전체를 가져가도 된다**고 본 것과 같습니다. n보다 작은 n의 약수만큼만 가져갈 수 있습니다.',
    'one-wins':
      '답이 **돌 1개를 필승으로 본** 것과 같습니다. 돌 1개를 받은 사람은 둘 수가 없어 집니다.',
    'without-one':
      '답이 **1개를 가져가는 수를 빼놓은** 것과 같습니다. 1은 모든 수의 약수이므로 약수를 도는 반복문은 1부터 시작합니다.',
    'early-stop':
      '답이 **약수를 도는 반복문이 너무 일찍 끝나는** 것과 같습니다. 더미의 절반까지 가져갈 수 있습니다. 2개에서는 1개입니다.',
    'strict-square':
      '답이 **돌을 전부 가져가는 수를 빼놓은** 것과 같습니다. k * k <= i 대신 k * k < i로 쓰면 이렇게 됩니다. **마지막 칸** dp[n] 대신 dp[n - 1] 값을 반환해도 같습니다.',
    'largest-square':
      '답이 **항상 가장 큰 제곱수를 가져가는** 그리디 전략과 같습니다. {n}개에서는 {take}개를 가져가 {left}개를 남깁니다. 적게 가져가는 편이 나을 수도 있으니 모두 시도하고, 이기는 수를 찾으면 멈추세요. 다음 수가 그 결과를 덮어쓰면 안 됩니다.',
    'mod-5':
      '답이 **5로 나눈 나머지가 0이나 2이면 필패**라는 규칙과 같습니다. 이 패턴은 24까지만 맞고 그 뒤에 깨집니다.',
    'squares-win':
      '답이 **제곱수만 이긴다**고 본 것과 같습니다. 상대에게 필패 상태를 넘기는 수라면 무엇이든 이깁니다.',
    'always-false':
      '코드의 답이 **항상 false**입니다. 상대에게 필패 상태를 넘기는 수가 하나라도 있으면 필승입니다.',
    'any-pile':
      '답이 **혼자서 이기는 더미가 하나라도 있으면 이긴다**고 본 것과 같습니다. 합이나 OR 연산을 쓰면 이렇게 됩니다. 크기가 같은 두 더미는 필패입니다. Bob이 다른 더미에서 똑같이 따라 하기 때문입니다.',
    'sum-parity':
      '답이 **전체 개수가 홀수인지 짝수인지**만 따진 것과 같습니다. 돌이 더미에 어떻게 나뉘어 있는지도 중요합니다.',
    'pile-count':
      '답이 **더미의 개수가 홀수인지 짝수인지**만 따진 것과 같습니다. 더미의 크기도 중요합니다.',
    'last-column':
      '답이 **XOR 값이 1인지, 또는 홀수인지 검사한** 것과 같습니다. 0만 아니면 이깁니다.',
    'some-piles':
      '답이 **일부 더미를 빠뜨린** 것과 같습니다. 더미를 도는 반복문이 어디서 시작하고 끝나는지, 각 더미를 한 번씩 보는지 확인하세요.',
    'no-repeats':
      '답이 **크기가 같은 더미를 한 번만 센** 것과 같습니다. 집합을 쓰면 이렇게 됩니다. 모든 더미를 세야 합니다.',
    pairs:
      '답이 **더미가 둘씩 짝을 이룰 때만 진다**고 본 것과 같습니다. 크기가 다른 더미끼리도 상쇄될 수 있습니다.',
    and: '답이 **XOR 대신 AND 연산을 쓴** 것과 같습니다. 이진수의 각 열에서 중요한 것은 1이 홀수 개인지입니다.',
    precedence:
      '답이 **괄호 없이 a ^ b != 0으로 쓴** 것과 같습니다. C, C++, JavaScript에서는 a ^ (b != 0)이라는 뜻입니다. (a ^ b) != 0으로 쓰세요.',
    misere: '**미제르 규칙**의 답입니다. 여기서는 마지막 돌을 가져가는 사람이 이깁니다.',
    'xor-of-sizes':
      '답이 **더미 크기를 XOR 연산한** 것과 같은데, 이는 님 게임에서만 맞습니다. 각 더미의 그런디 수, 곧 한 수로 갈 수 있는 상태에 없는 가장 작은 값을 쓰세요. **가장 큰 값에 1을 더해도** 더미 크기가 그대로 나옵니다.',
    'xor-of-wins':
      '답이 **혼자서 이기는 더미의 개수를 센** 것과 같습니다. 그런 두 더미는 그런디 수가 같을 때만 상쇄되므로, 더미마다 참인지 거짓인지만 알아서는 부족합니다.',
    'every-pile':
      '답이 **모든 더미가 혼자서 이겨야 한다**고 본 것과 같습니다. 각 더미의 그런디 수를 구한 뒤 합치세요.',
    'one-heap':
      '답이 **모든 돌을 한 더미로 합친** 것과 같습니다. 한 번에 한 더미에서만 가져갈 수 있습니다.',
  },
  pile: {
    question: '돌이 n개일 때 **Alice가 이길까요**?',
    goal: '둘 다 최선을 다할 때 Alice가 이기는지 알려 주는 **{functionName}(n)** 함수를 작성하세요. n은 1부터 {limit}까지입니다. 다 쓰면 채점을 누르세요.',
    seeFigure: '트리 보기',
    wins: '{n}개는 필승: Alice가 {take}개를 가져가면 Bob에게 {left}개가 남고, 거기서는 어떤 수를 두어도 집니다.',
    winsAtOnce:
      '{n}개는 필승: Alice가 {take}개를 가져가면 Bob에게 {left}개가 남고, 거기서는 둘 수 있는 수가 없습니다.',
    loses:
      '{n}개는 필패: Alice는 {moves:or}개만 가져갈 수 있고, {piles:or}개에서는 Bob이 이깁니다.',
    size: '{n}',
    losesMany: '{n}개는 필패: Alice의 수 {count}가지가 모두 Bob에게 필승 상태를 넘깁니다.',
    stuckLoses: '{n}개는 필패: Alice가 둘 수 있는 수가 없습니다.',
    stuckWins: '{n}개는 필승: Alice가 둘 수 있는 수가 없고, 미제르 규칙에서는 그러면 이깁니다.',
    missing: 'n을 받는 그 이름의 함수를 단독으로, 또는 Solution 클래스 안에 작성하세요.',
    uncallable: 'n 하나만 받아야 하고, 단독 함수이거나 Solution 클래스의 공개 메서드여야 합니다.',
    silent: '프로그램은 n을 읽고 true 또는 false를 출력해야 합니다.',
    bounds:
      '인덱스가 배열 밖에 있습니다. 0부터 n까지의 표에는 n + 1칸이 필요합니다. 답이 맞더라도 채점기는 받아 주지 않습니다.',
  },
  list: {
    question: '이 더미들에서 **Alice가 이길까요**?',
    rules:
      '더미가 여러 개 있습니다. {first}, {second} 두 사람이 번갈아 더미 하나를 골라 {moves} 가져갑니다. 가져갈 수 없는 사람이 집니다. {first}부터 시작합니다.',
    goal: '둘 다 최선을 다할 때 Alice가 이기는지 알려 주는 **{functionName}(piles)** 함수를 작성하세요. 더미는 {mostPiles}개 이하이고, 더미마다 돌이 1개부터 {limit}개까지 있습니다. 다 쓰면 채점을 누르세요.',
    exampleWins: 'Alice는 {size}개짜리 더미에서 {take}개를 가져가면 이깁니다.',
    exampleLoses: 'Alice는 무엇을 가져가도 집니다.',
    seeFigure: '더미 보기',
    sizes: '더미 크기의 XOR 값은 {nimSum}입니다',
    values: '그런디 수는 {values}, 그 XOR 값은 {nimSum}입니다',
    wins: '{n} 상태는 필승: {sum}. Alice가 {size}개짜리 더미에서 {take}개를 가져가면 Bob에게 XOR 값이 0인 {left} 상태가 남습니다.',
    loses:
      '{n} 상태는 필패: {sum}. 어떤 수를 두어도 이 값이 바뀌고, Bob은 언제나 0으로 되돌릴 수 있습니다.',
    missing: '더미 목록을 받는 그 이름의 함수를 단독으로, 또는 Solution 클래스 안에 작성하세요.',
    uncallable:
      '목록만 받아야 하고, 단독 함수이거나 Solution 클래스의 공개 메서드여야 합니다. 목록은 Java에서 int[], C++에서 vector<int>&, C에서 int* piles, int pilesSize 형식입니다.',
    silent:
      '프로그램은 더미의 개수와 각 더미의 크기를 차례로 읽고 true 또는 false를 출력해야 합니다.',
    bounds:
      '인덱스가 배열 밖에 있습니다. 원소가 3개인 배열의 인덱스는 0, 1, 2이므로 각 반복문이 어디서 끝나는지 확인하세요.',
  },
  'take-1-to-3': {
    title: '1~3개 가져가기',
    memory: '**{where} 너무 느립니다**: 이 방법으로는 메모리가 모자랍니다.',
    stack: '**{where} 너무 느립니다**: 이 방법으로는 스택이 넘칩니다.',
    pace: '**{where} 너무 느립니다**: n이 커질수록 시간이 늘어서 더 큰 n은 묻지 않았습니다.',
    pattern:
      'n은 {limit}까지 커지므로 표나 반복문, 재귀로는 닿을 수 없습니다. n이 1부터 20까지일 때 누가 이기는지 적어 보고, 답이 바로 나오는 **규칙을 찾아보세요**.',
    large:
      'n은 {limit}까지 커집니다. 끝이 있는 표, 실수형이나 좁은 자료형, n + 1처럼 넘치는 덧셈을 찾아보세요. 작은 답에 보이는 **규칙**을 쓰면 이런 것이 필요 없습니다.',
  },
  divisors: { title: '약수 가져가기' },
  squares: { title: '제곱수 가져가기' },
  nim: {
    title: '님 게임',
    slow: '더미의 순서는 상관없으니 상태를 찾아보기 전에 더미를 정렬하세요. 이기는 수를 찾으면 멈추세요. 탐색이 필요 없는 규칙도 있습니다.',
  },
  'square-piles': {
    title: '여러 더미의 제곱수',
    topic: '그런디 수',
    slow: '더미가 크면 상태가 너무 많아 다 탐색할 수 없습니다. 더미 크기마다 그런디 수를 한 번만 구한 뒤 그 값들을 합치세요.',
  },
  python: {
    encoding: '파일을 UTF-8로 저장하세요.',
    selfless: '**{functionName} 함수를 호출할 수 없습니다**. self 매개변수가 없는 메서드입니다.',
    addSelf: '메서드의 첫 매개변수는 객체 자신입니다: def {functionName}(self, {parameter}).',
    smallCache:
      '이 캐시는 답을 {most}개만 보관하므로, 구한 답을 잊고 다시 계산합니다. 답을 모두 보관하려면 이렇게 쓰세요: {unbounded}',
    noModule:
      '브라우저의 Python에는 {name} 모듈이 없습니다. 이 모듈 없이 작성하거나 명령줄에서 채점하세요.',
    noThreads:
      '브라우저의 Python은 스레드나 프로세스를 시작할 수 없습니다. 이들 없이 작성하거나 명령줄에서 채점하세요.',
    smallStack:
      '이런 호출을 거치는 재귀에는 브라우저의 스택이 너무 작습니다. 함수를 직접 호출하거나 명령줄에서 채점하세요. 재귀에 기저 사례가 있는지도 확인하세요.',
    tooDeep:
      '재귀 깊이가 1,000을 넘습니다. 채점 서버는 허용하지만 **기본 설정의 Python은 멈추고** RecursionError를 냅니다.',
  },
  javascript: {
    tooDeep:
      '브라우저는 호출 깊이를 수천 번까지만 허용합니다. 이 페이지는 대부분의 재귀에서 그 한계를 피하지만, 생성자, 게터, sort나 replace의 콜백을 거치는 재귀에서는 피하지 못합니다. 재귀가 끝나는지 확인한 뒤 반복문을 쓰거나 “stone-game check” 명령을 실행하세요.',
    needsNode:
      '코드가 브라우저에 없는 {name} 기능을 씁니다. 그 부분을 빼거나 “stone-game check” 명령을 실행하세요.',
  },
  typescript: {
    decorator:
      '검사기는 타입을 지우기만 하므로 데코레이터는 실행할 수 없습니다. 대신 함수로 호출하세요.',
  },
  c: {
    unguarded:
      '이 컴파일러에는 AddressSanitizer 기능이 없어 **배열 범위를 벗어난 인덱스나 오버플로를 놓쳤을 수 있습니다**.',
    nested:
      '함수 안의 함수는 GCC 확장 기능인데, 이 페이지는 Clang으로 컴파일합니다. 함수를 밖으로 옮기거나 “stone-game check” 명령을 쓰세요.',
    gnuLibrary:
      '이 페이지에는 pb_ds 같은 GNU 라이브러리 확장 기능이 없습니다. 표준 라이브러리나 “stone-game check” 명령을 쓰세요.',
    processor:
      '브라우저는 x86 내장 함수나 어셈블리를 실행할 수 없습니다. 일반 코드로 작성하거나 “stone-game check” 명령을 쓰세요.',
    threads:
      '이 페이지는 스레드를 시작할 수 없습니다. 스레드를 하나만 쓰거나 “stone-game check” 명령을 쓰세요.',
    system:
      '이 페이지에서는 setjmp 함수와 운영 체제 호출을 쓸 수 없습니다. 그 부분을 빼거나 “stone-game check” 명령을 쓰세요.',
    caught:
      '이 페이지는 C++ 예외를 잡을 수 없는데, 코드가 이 예외를 잡으려는 것일 수 있습니다. 예외가 나기 전에 그 경우를 검사하거나 “stone-game check” 명령을 쓰세요.',
    narrow:
      '이 페이지에서는 long, size_t 자료형이 32비트뿐이어서 코드가 실패했을 수 있습니다. long long 자료형이나 “stone-game check” 명령을 쓰세요.',
    unfinished:
      '이 페이지의 컴파일러가 작업을 끝내지 못했습니다. 다시 시도하거나, 컴파일 중에 계산하는 부분을 줄이거나, “stone-game check” 명령을 쓰세요.',
  },
  cpp: { newerCompiler: 'this 매개변수를 쓰려면 GCC 14나 Clang 18처럼 C++23을 지원해야 합니다.' },
  unavailable: {
    fromFile: '파일로 연 페이지에서는 불러올 수 없습니다. 사이트 폴더를 HTTP로 제공하세요.',
    absent:
      '이 사이트 사본에는 {folder} 폴더가 없습니다. 크기가 커서 npm 패키지에는 빠져 있으며, “make site” 명령으로 만들 수 있습니다.',
    offline: '내려받지 못했습니다. 인터넷 연결을 확인하고 다시 시도하세요.',
    cutOff: '내려받는 도중에 끊겼습니다. 다시 시도하세요.',
    busy: '사이트가 너무 바쁘거나 문제가 생겨 보내 주지 못했습니다. 잠시 뒤에 다시 시도하세요.',
    denied: '사이트가 전송을 거부했습니다.',
    refused: '이 브라우저에서 시작하지 못했습니다.',
  },
  watch: {
    position: '{count}단계 중 {step}단계',
    step: '단계',
    back: '이전',
    forward: '다음',
    nextWrite: '다음 쓰기',
    ran: '{line}번째 줄을 실행했습니다.',
    held: '{line}번째 줄의 조건은 **참**이었습니다.',
    failed: '{line}번째 줄의 조건은 **거짓**이었습니다.',
    loopEnded: '{line}번째 줄의 반복문이 끝났습니다.',
    set: '{line}번째 줄에서 **{name}**에 **{value}** 값을 넣었습니다.',
    made: '{line}번째 줄에서 **{name}** 표를 만들었습니다.',
    setMany: '{line}번째 줄에서 **{names:and}**에 값을 넣었습니다.',
    changed: '{line}번째 줄에서 **{cell}** 값이 {before}에서 **{value}** 값으로 바뀌었습니다.',
    wroteAgain: '{line}번째 줄에서 **{cell}**에 원래와 같은 **{value}** 값을 넣었습니다.',
    wroteMany: '{line}번째 줄에서 **{name}**의 여러 칸에 값을 썼습니다.',
    wroteBeyond: '{line}번째 줄에서 그림에 없는 **{cell}** 칸에 값을 썼습니다.',
    added: '{line}번째 줄에서 **{name}**에 **{key}** 항목을 넣었습니다.',
    removed: '{line}번째 줄에서 **{name}**의 **{key}** 항목을 지웠습니다.',
    printed: '{line}번째 줄에서 출력했습니다.',
    called: '**{call}** 호출이 시작되었습니다.',
    calledFrom: '{line}번째 줄에서 **{call}** 호출이 시작되었습니다.',
    return: '**{call}** 호출이 {line}번째 줄에서 **{value}** 값을 반환했습니다.',
    cached: '**{call}** 호출이 캐시에서 **{value}** 값을 가져왔습니다.',
    raise: '{line}번째 줄에서 **{value}** 예외가 발생했습니다.',
    cut: '**기록은 여기까지입니다.** 코드는 기록 없이 계속 실행되었습니다.',
    answered: '코드의 답은 **{got}**, 정답은 **{expected}**입니다.',
    unanswered: '답 없이 여기서 실행이 끝났습니다. 정답은 **{expected}**입니다.',
    notLoaded: '코드가 더 나아가지 못했고 답도 내지 않았습니다.',
    tooLong: '실행이 너무 길어 전부 기록하지 못했습니다. {step}단계까지만 기록했습니다.',
    table: '내 표:',
    cache: '{name}의 캐시',
    yours: '내 값',
    pile: '더미',
    truth: '정답',
    member: '있음',
    nimValues: '정답 줄은 각 더미의 그런디 수입니다.',
    press: '칸을 누르면 그 칸에 마지막으로 값을 쓴 단계로 갑니다.',
    noTable: '이번 실행에서는 표가 보이지 않았습니다.',
    variables: '변수',
    calls: '호출',
    moreCalls: '{count}개 더',
    output: '출력',
    pileWins: '{key}: 필승',
    pileLoses: '{key}: 필패',
    pileValue: '{key}: 그런디 수 {value}',
  },
  practice: {
    title: '연습: 돌 게임 IV',
    heading: '직접 풀어 보기',
    private: '코드는 이 브라우저에서만 실행되고 어디로도 전송되지 않습니다.',
    code: '내 코드',
    language: '프로그래밍 언어',
    editor: '내 {language} 풀이',
    placeholder: '여기에 코드를 작성하세요.',
    check: '채점',
    stop: '중지',
    reset: '초기화',
    undoReset: '되돌리기',
    keys: '{check} 키로 채점합니다. Esc 다음 Tab 키로 편집기에서 나갑니다.',
    run: '실행',
    watch: '따라가기',
    watchOnly: '따라가기는 {names:and} 전용입니다.',
    watchSmaller: '따라가기는 {limit}개 이하의 작은 더미만 받습니다. 실행은 더 큰 더미도 받습니다.',
    download: '{language} 코드를 처음 실행할 때 약 {megabytes} MB를 내려받습니다.',
    elsewhere: '{language} 코드는 패키지를 설치한 뒤 실행하세요:',
    exercises: '연습 문제',
    badAddress: '주소의 **{name}** 값을 무시했습니다. {problem}',
    misspelt: '주소의 **{written}** 값을 무시했습니다. 혹시 **{name}** 아닌가요?',
    twoGames: '{name} 문제에는 정해진 규칙이 있어 주소의 규칙을 무시했습니다.',
    result: '결과',
    progress: '진행률',
  },
  drafts: {
    title: '보관함',
    close: '닫기',
    where: '코드는 입력하는 대로 저장되지만 이 브라우저에만 남습니다. 사본을 두려면 내려받으세요.',
    download: '코드 내려받기',
    open: '파일 열기',
    earlier: '이전 코드',
    kept: '코드를 초기화하거나 다른 코드를 열면 원래 코드는 여기에 보관됩니다. {most}개를 넘으면 가장 오래된 것이 지워집니다.',
    restore: '열기',
    forget: '삭제',
    refused: '이 브라우저는 코드를 저장하지 않습니다. 나가기 전에 보관함에서 내려받으세요.',
    full: '브라우저 저장 공간이 가득 차서 코드가 저장되지 않았습니다. 나가기 전에 보관함에서 내려받으세요.',
    fullForEarlier:
      '브라우저 저장 공간이 가득 찼습니다. 지금 코드는 저장되었지만, 바뀌기 전의 코드는 나가면 사라집니다. 보관함에서 공간을 비우세요.',
    madeRoom:
      '브라우저 저장 공간이 가득 차서, 지금 코드를 저장하려고 이전 코드를 오래된 것부터 지웠습니다.',
    notInPage:
      '{name} 파일을 열지 않았습니다. 이 페이지는 {language} 코드를 실행할 수 없습니다. 명령줄에서 채점하세요.',
    tooLarge: '{name} 파일을 열지 않았습니다. {most}킬로바이트보다 큽니다.',
    notText: '{name} 파일을 열지 않았습니다. 텍스트가 아닙니다. 코드라면 UTF-8로 저장하세요.',
    unreadable: '{name} 파일을 열지 않았습니다. 브라우저가 읽지 못했습니다.',
  },
  exercise: { cousin: '변형 문제', cousinNote: '다른 규칙', passed: '통과' },
  task: { moves: '가져갈 수 있는 개수는 {moves}입니다.', lesson: '막혔나요? 님 게임 강의 읽기' },
  busy: { check: '채점 중…', thorough: '꼼꼼히 채점 중…', run: '실행 중…', watch: '기록 중…' },
  run: {
    idle: '채점을 누르면 결과가 여기에 표시됩니다.',
    loading: '{language} 불러오는 중…',
    loadingNote: '약 {megabytes} MB이며, 이 사이트에서 받습니다.',
    compiling: '컴파일 중…',
    stopped: '**중지했습니다.** 코드는 그대로 있습니다.',
    interrupted: '**지난번 채점 도중에 페이지가 닫혔습니다.**',
    interruptedNote:
      '코드가 메모리를 다 썼을 수 있습니다. 다시 채점하기 전에 끝없이 커지는 것이 있는지 찾아보세요.',
    noLanguage: '**여기서는 {language} 실행 환경을 불러올 수 없습니다.**',
    retry: '다시 시도',
    useOther: '내려받을 필요가 없는 {language} 사용하기',
    noWorker: '**이 브라우저에서 코드를 실행하지 못했습니다.**',
    noStart: '**여기서는 이 페이지를 시작할 수 없습니다.**',
    blocked: '**이 사이트가 코드 실행을 막고 있습니다.**',
    blockedNote: '코드의 문제가 아닙니다. 사이트의 {header}에서 다음을 허용해야 합니다:',
    useCommand: '명령줄에서 채점하려면 코드를 내려받고 패키지를 설치한 뒤 실행하세요:',
    stale: '이 결과가 나온 뒤 코드가 바뀌었습니다. 다시 채점하세요.',
    seePattern: '작은 더미 살펴보기',
    expected: '정답은 **{expected}**입니다.',
    oneCase: '테스트 하나만 실행했습니다. 나머지는 채점을 눌러 확인하세요.',
    watchThis: '이 테스트에서 코드 따라가기',
    askMore: '꼼꼼히 채점',
    printed: '코드가 출력한 내용',
    nextExercise: '다음 문제: {title}',
    nextLesson: '다음 강의: 님 게임',
    allPassed: '모든 문제를 통과했습니다.',
    next: '변형 문제에 도전: 1, 3, 4개 가져가기',
  },
  grid: {
    soFar: '코드가 답한 데까지의 올바른 승패입니다.',
    wrong: '올바른 승패입니다. 코드가 틀린 {count}곳에 × 표시를 했습니다.',
    label: '{from}부터 {to}까지의 상태.',
    labelWrong: '{from}부터 {to}까지의 상태. 코드가 {piles}에서 틀렸습니다.',
    wins: '필승',
    loses: '필패',
    unanswered: '답 없음',
  },
};
