// The site's pages in Spanish. Model-translated.
export default {
  site: {
    language: 'Idioma',
    explore: 'Explorar',
    learn: 'Aprender',
    practice: 'Práctica',
    teach: 'Enseñar',
  },
  page: {
    about:
      'Este juego es LeetCode 1510, una pregunta clásica de entrevista sobre programación dinámica.',
    begin: 'Aprende a resolverlo paso a paso',
  },
  share: {
    open: 'Compartir',
    title: 'Compartir esta figura',
    close: 'Cerrar',
    link: 'Enlace',
    copyLink: 'Copiar enlace',
    embed: 'Ponla en tu propia página',
    script: 'Script y etiqueta',
    copyScript: 'Copiar etiquetas',
    iframe: 'Marco (iframe)',
    copyIframe: 'Copiar iframe',
    picture: 'Imagen',
    svg: 'Bajar SVG',
    png: 'Bajar PNG',
    copied: 'Copiado',
    selected: 'Seleccionado: pulsa Ctrl+C o ⌘C',
    filesToCopy:
      'Esta página no está en un servidor público, así que los fragmentos usan rutas relativas. Copia {script} de dist/site a la carpeta de tu página; para el iframe, también embed.html, embed.js, fit-frames.js y embed.css.',
    addOnToCopy: 'Copia también {addOn} sin sacarlo de su carpeta.',
    frameTitle: 'Figura del juego de las piedras',
    practiceTitle: 'Ejercicio del juego de las piedras',
    siteToCopy: 'Para que el iframe funcione, pon tu página en una copia de la carpeta dist/site.',
    fallback: 'Una figura interactiva del juego de las piedras. Necesita JavaScript.',
  },
  check: {
    right: { one: '**Correcto** en el único caso.', other: '**Correcto** en los {count} casos.' },
    rightAt: '**Correcto {where}**: tu código dice {got}.',
    wrong: '**Incorrecto {where}**: tu código dice {got}.',
    smallest: 'Es el menor n que falla.',
    smallerMayFail: 'Puede que falle también un n menor.',
    at: 'en {name} = {n}',
    loading: 'antes del primer caso',
    line: 'Línea {line}',
    printed: 'Salida {where}',
  },
  failure: {
    syntax: '**Tu código no compila.**',
    missing: '**No hay {functionName}** en tu código.',
    misnamed: '**No hay {functionName}** en tu código, pero sí {name}.',
    otherExercise: '**No hay {functionName}** en tu código: {name} es de otro ejercicio.',
    uncallable: '**No se puede llamar a {functionName}.**',
    misplaced: '**No hay una clase Solution**: {functionName} está en la clase {name}.',
    twoClasses: '**Hay más de una clase Solution**, en las líneas {lines}.',
    unreturned: '**No se devuelve ningún valor {where}**: una función llega a su final sin return.',
    bounds: '**Índice fuera de rango {where}.**',
    overflow: '**Desbordamiento de un entero con signo {where}.**',
    value: '**No es un valor de verdad {where}**: tu código da {got}.',
    silent: '**Sin respuesta {where}**: tu código no imprime nada.',
    exception: '**Una excepción {where}.**',
    fault: '**Un fallo grave {where}.**',
    exit: '**Tu código terminó {where}.**',
    stack: '**Pila desbordada {where}.**',
    memory: '**Memoria agotada {where}.**',
    flood: '**Demasiada salida {where}.**',
    unsupported:
      '**Esta página no puede ejecutar tu código.** Es un límite de la página, no un error tuyo.',
    timeout: {
      one: '**Tiempo agotado {where}**: sin respuesta en {count} segundo.',
      other: '**Tiempo agotado {where}**: sin respuesta en {count} segundos.',
    },
    slow: {
      one: '**Demasiado lento {where}**: sin respuesta en {count} segundo.',
      other: '**Demasiado lento {where}**: sin respuesta en {count} segundos.',
    },
  },
  advice: {
    misnamed: 'Cámbiale el nombre: las letras y las mayúsculas deben coincidir.',
    misplaced: 'Llama Solution a la clase, con S mayúscula.',
    otherExercise: 'Elige ese ejercicio, o escribe {functionName} para este.',
    twoClasses: 'Conserva una, y borra las demás o cámbiales el nombre.',
    unclosed: 'Hay una llave sin cerrar: a una { le falta su }.',
    unopened: 'Sobra una llave: a una } le falta su {.',
    unsupplied:
      'El juez proporciona {name}, pero esta comprobación no. Usa la biblioteca del propio lenguaje.',
    unreturned: 'Todos sus caminos deben devolver un valor.',
    overflow:
      'Una suma o un producto no cabe en su tipo. El juez también se detiene ahí. Usa un tipo más ancho, como long long, o trabaja con números más pequeños.',
    value: 'La respuesta debe ser true o false, por todos los caminos del código.',
    fault:
      'Busca un índice fuera de rango, un puntero nulo, una división por cero o una recursión demasiado profunda para la pila.',
    exit: 'Tiene que dar su respuesta y terminar sin error.',
    bottomless:
      'La recursión no termina nunca. Revisa el caso base, y que cada llamada tenga un montón menor.',
    deep: 'La recursión es demasiado profunda, o no termina nunca. Revisa su caso base. Un bucle que rellena una tabla no necesita pila.',
    memory: 'Basta un valor por cada tamaño de montón. Busca algo que crezca sin fin.',
    flood: 'Busca algo que imprima dentro de un bucle muy largo o infinito.',
    endless: 'Busca un bucle infinito.',
    uncached:
      'Puede que tu código calcule la misma respuesta una y otra vez. Guarda cada respuesta en una caché o una tabla, y consúltala la próxima vez.',
    slow: 'Prueba solo las jugadas válidas, y detente en la primera que gane. Comprueba que ninguna respuesta se calcule dos veces y que todos los bucles terminen.',
  },
  note: {
    boolean:
      'Tus respuestas se leyeron por su valor de verdad. Sería más claro devolver true o false.',
    lastClass: 'Hay más de una clase Solution, en las líneas {lines}. Se ha comprobado la última.',
  },
  idea: {
    leftovers:
      'Si se le pregunta solo por {n}, tu código acierta. Busca **restos de un caso anterior** en una variable global o estática. El juez también los conserva entre casos.',
    'mod-3':
      'Tus respuestas son las de mirar **si n es múltiplo de 3**. Calcula quién gana con cada n de 1 a 12, y mira cada cuánto llega una derrota.',
    'always-true':
      'Tu código dice **siempre true**. Un montón pierde cuando toda jugada deja al rival un montón ganador.',
    inverted:
      'Tus respuestas son **justo las contrarias** de las correctas. Verdadero significa que gana quien va a jugar.',
    'normal-play':
      'Tus respuestas son las del **juego normal**. En el juego misère, gana quien no tiene jugada.',
    'original-game':
      'Tus respuestas son las del **juego original**, en el que se quitan cuadrados.',
    'strict-bound':
      'Tus respuestas son las de **no quitar nunca el montón entero**, como con jugada < i en vez de jugada <= i.',
    'zero-wins':
      'Tus respuestas son las de **contar el montón vacío como ganador**. Quien recibe 0 piedras no tiene jugada, y pierde.',
    greedy:
      'Tus respuestas son las de **hacer siempre la jugada mayor**. Desde {n}, eso quita {take} y deja {left}. Una jugada menor puede ser mejor, así que pruébalas todas y detente en la primera que gane: una posterior no debe sobrescribirla.',
    'only-squares':
      'Tus respuestas son las de **ganar solo quitando todo el montón de una vez**. Gana cualquier jugada que deje al rival un montón perdedor.',
    parity:
      'Tus respuestas son las de mirar **si n es par o impar**. El resultado de un montón depende de los montones a los que llevan sus jugadas.',
    'every-move':
      'Tus respuestas son las de **exigir que todas las jugadas ganen**. Basta una jugada que deje un montón perdedor.',
    'short-loop':
      'Tus respuestas son las de **no probar nunca la jugada mayor**. Mira si el bucle de las jugadas termina una vuelta antes.',
    'last-cell':
      'Tu código siempre dice false. Si rellena una tabla, quizá **la última casilla** nunca se rellena: range(1, n) e i < n se detienen antes de n.',
    'whole-pile':
      'Tus respuestas son las de **permitir quitar todo el montón**. Una jugada debe ser un divisor de n menor que n.',
    'one-wins':
      'Tus respuestas son las de **contar el montón de 1 como ganador**. Quien recibe 1 piedra no tiene jugada, y pierde.',
    'without-one':
      'Tus respuestas son las de **no quitar nunca 1**. Divide a todos los números, así que el bucle de los divisores empieza ahí.',
    'early-stop':
      'Tus respuestas son las de **un bucle de divisores que termina demasiado pronto**. Una jugada puede llegar a la mitad del montón: desde 2, es 1.',
    'strict-square':
      'Tus respuestas son las de **no quitar nunca todo el montón**, como con k * k < i en vez de k * k <= i. También salen al devolver dp[n - 1] en vez de **la última casilla**, dp[n].',
    'largest-square':
      'Tus respuestas son las de **quitar siempre el mayor cuadrado**. Desde {n}, eso quita {take} y deja {left}. Una jugada menor puede ser mejor, así que pruébalas todas y detente en la primera que gane: una posterior no debe sobrescribirla.',
    'mod-5':
      'Tus respuestas son las de la regla **un montón pierde si es 0 o 2 módulo 5**. Ese patrón se cumple hasta 24, y luego se rompe.',
    'squares-win':
      'Tus respuestas son las de la regla **solo ganan los cuadrados**. Gana cualquier jugada que deje al rival un montón perdedor.',
    'always-false':
      'Tu código dice **siempre false**. Una lista gana si alguna jugada deja al rival una lista perdedora.',
    'any-pile':
      'Tus respuestas son las de **ganar siempre que un montón ganaría por sí solo**, como con una suma o un OR. Dos montones iguales pierden juntos: Bob copia cada jugada en el otro montón.',
    'sum-parity':
      'Tus respuestas son las de mirar **si la suma es par o impar**. Importa cómo se reparten las piedras entre los montones.',
    'pile-count':
      'Tus respuestas son las de mirar **si el número de montones es par o impar**. Sus tamaños también importan.',
    'last-column':
      'Tus respuestas son las de **mirar si el XOR es 1, o si es impar**. Gana cualquier XOR distinto de 0.',
    'some-piles':
      'Tus respuestas son las de **dejar fuera algunos montones**. Mira dónde empieza y termina el bucle de los montones, y que tome cada uno una vez.',
    'no-repeats':
      'Tus respuestas son las de **contar una sola vez los montones iguales**, como hace un conjunto. Cada montón cuenta.',
    pairs:
      'Tus respuestas son las de **perder solo cuando los montones van por parejas**. También pueden anularse montones de distinto tamaño.',
    and: 'Tus respuestas son las de **usar AND en vez de XOR**. En cada columna binaria cuenta si hay un número impar de unos.',
    precedence:
      'Tus respuestas son las de **a ^ b != 0 sin paréntesis**. En C, C++ y JavaScript eso significa a ^ (b != 0). Escribe (a ^ b) != 0.',
    misere: 'Tus respuestas son las del **juego misère**. Aquí gana quien quita la última piedra.',
    'xor-of-sizes':
      'Tus respuestas son las del **XOR de los tamaños**, que solo decide el Nim. Usa el valor de Grundy de cada montón: el menor número que no es el valor de un montón a una jugada. Tomar **el mayor valor más uno** también da los tamaños.',
    'xor-of-wins':
      'Tus respuestas son las de **contar los montones que ganarían por sí solos**. Dos de ellos se anulan solo si sus valores de Grundy son iguales, así que no basta saber true o false de un montón.',
    'every-pile':
      'Tus respuestas son las de **exigir que cada montón gane por sí solo**. Calcula el valor de Grundy de cada montón, y combínalos.',
    'one-heap':
      'Tus respuestas son las de **juntar todas las piedras en un montón**. Una jugada quita de un solo montón.',
    'always-zero':
      'Tu código dice **siempre 0**. Prueba cada jugada, y devuelve una que deje al rival un montón perdedor.',
    'largest-move':
      'Tus respuestas son las de **quitar siempre todas las piedras posibles**. La jugada ganadora puede ser menor, así que pruébalas todas y devuelve una que deje al rival un montón perdedor.',
    'pile-left':
      'Tus respuestas son **los montones que quedan** tras una jugada ganadora. Devuelve cuántas piedras quita la jugada.',
    'who-wins':
      'Tu código dice **1 siempre que el montón gana**, sea cual sea la jugada ganadora. Devuelve cuántas piedras quita esa jugada.',
    root: 'Tus respuestas son **las raíces cuadradas** de las jugadas ganadoras. Devuelve k * k, el número de piedras, en vez de k.',
    'never-zero':
      'Tu código encuentra las jugadas ganadoras, pero **no dice 0 cuando no hay ninguna**.',
    'leaves-a-win':
      'Tus jugadas **dejan al rival un montón ganador**. Tras tu jugada le toca al rival, así que busca un montón perdedor.',
    'strict-move':
      'Tus respuestas son las de **no quitar nunca el montón entero**, como con jugada < n en vez de jugada <= n. **Contar el montón vacío como ganador** también las da.',
  },
  pile: {
    question: '**¿Gana Alice** con n piedras?',
    goal: 'Escribe **{functionName}(n)**, que dice si Alice gana cuando ambos juegan lo mejor posible, para n de 1 a {limit}. Luego pulsa Revisar.',
    seeFigure: 'Ver el árbol',
    wins: '{n} gana: Alice quita {take} y deja a Bob con {left}, donde toda jugada pierde.',
    winsAtOnce: '{n} gana: Alice quita {take} y deja a Bob con {left}, donde no tiene jugada.',
    loses: '{n} pierde: Alice solo puede quitar {moves:or}, y Bob gana desde {piles:or}.',
    size: '{n}',
    losesMany: '{n} pierde: las {count} jugadas de Alice dejan a Bob un montón ganador.',
    stuckLoses: '{n} pierde: Alice no tiene jugada.',
    stuckWins: '{n} gana: Alice no tiene jugada, y en el juego misère eso gana.',
    missing: 'Escribe una función con ese nombre que reciba n, suelta o en una clase Solution.',
    uncallable: 'Debe recibir solo n, y estar suelta o ser un método público de la clase Solution.',
    silent: 'Un programa debe leer n e imprimir true o false.',
    bounds:
      'Un índice se sale de su tabla. Para los montones de 0 a n hacen falta n + 1 casillas. El juez lo rechaza aunque las respuestas salgan bien.',
  },
  list: {
    question: '**¿Gana Alice** con estos montones?',
    rules:
      'Hay varios montones. Por turnos, {first} y {second} eligen uno y quitan de él {moves}. Quien no puede jugar pierde. Empieza {first}.',
    goal: 'Escribe **{functionName}(piles)**, que dice si Alice gana cuando ambos juegan lo mejor posible, para hasta {mostPiles} montones de 1 a {limit} piedras. Luego pulsa Revisar.',
    exampleWins: 'Alice gana quitando {take} del montón de {size}.',
    exampleLoses: 'Alice pierde quite lo que quite.',
    seeFigure: 'Ver los montones',
    sizes: 'el XOR de los montones es {nimSum}',
    values: 'los valores de Grundy son {values}, y su XOR es {nimSum}',
    wins: '{n} gana: {sum}. Alice quita {take} del montón de {size} y deja a Bob con {left}, donde el XOR es 0.',
    loses: '{n} pierde: {sum}. Toda jugada lo cambia, y Bob siempre puede devolverlo a 0.',
    missing:
      'Escribe una función con ese nombre que reciba la lista de montones, suelta o en una clase Solution.',
    uncallable:
      'Debe recibir solo la lista, y estar suelta o ser un método público de la clase Solution. La lista es int[] en Java, vector<int>& en C++, e int* piles, int pilesSize en C.',
    silent:
      'Un programa debe leer el número de montones y luego los montones, e imprimir true o false.',
    bounds:
      'Un índice se sale de su tabla. Una tabla de 3 elementos tiene los índices 0, 1 y 2, así que mira dónde termina cada bucle.',
  },
  'take-1-to-3': {
    title: 'Quita de 1 a 3',
    memory: '**Demasiado lento {where}**: este método agota la memoria.',
    stack: '**Demasiado lento {where}**: este método desborda la pila.',
    pace: '**Demasiado lento {where}**: el tiempo crece con n, así que no se probó ningún n mayor.',
    pattern:
      'n llega hasta {limit}, demasiado para una tabla, un bucle o una recursión. Anota quién gana con cada n de 1 a 20, y **busca un patrón** que dé la respuesta al instante.',
    large:
      'n llega hasta {limit}. Busca una tabla que se acaba, un número en coma flotante o un tipo estrecho, o una suma como n + 1 que se desborda. **Un patrón** en las respuestas pequeñas no necesita nada de eso.',
  },
  divisors: { title: 'Quita un divisor' },
  squares: { title: 'Quita un cuadrado' },
  nim: {
    title: 'Nim',
    slow: 'El orden de los montones no importa, así que ordénalos antes de consultar la caché. Detente en la primera jugada que gane. También hay un patrón que no necesita búsqueda.',
  },
  'square-piles': {
    title: 'Varios montones',
    slow: 'Con montones grandes hay demasiadas combinaciones para explorarlas. Calcula una sola vez el valor de Grundy de cada tamaño de montón, y combina los valores.',
  },
  python: {
    encoding: 'Guarda el archivo en UTF-8.',
    selfless: '**No se puede llamar a {functionName}**: es un método sin self.',
    addSelf:
      'El primer parámetro de un método es el objeto: def {functionName}(self, {parameter}).',
    smallCache:
      'Esta caché solo guarda {most} respuestas, así que olvida montones y los vuelve a calcular. Escribe {unbounded}, que las guarda todas.',
    noModule:
      'En un navegador, Python no tiene {name}. Prescinde de ello, o revisa tu código en la línea de comandos.',
    noThreads:
      'En un navegador, Python no puede iniciar hilos ni procesos. Prescinde de ellos, o revisa tu código en la línea de comandos.',
    smallStack:
      'La pila de un navegador es demasiado pequeña para una recursión con este tipo de llamada. Llama a tu función directamente, o revisa tu código en la línea de comandos. Comprueba también que la recursión tenga un caso base.',
    tooDeep:
      'Tu recursión pasa de 1000 llamadas de profundidad. El juez lo permite, pero **Python sin ajustes se detendría** con un RecursionError.',
  },
  javascript: {
    tooDeep:
      'Un navegador solo permite unos miles de llamadas anidadas. Esta página salva ese límite en casi toda recursión, pero no si pasa por un constructor, un método get o una función dada a sort o replace. Comprueba que la recursión termine, y luego usa un bucle o ejecuta «stone-game check».',
    needsNode:
      'Tu código usa {name}, que no existe en un navegador. Quítalo, o ejecuta «stone-game check».',
  },
  typescript: {
    decorator:
      'El revisor solo quita los tipos, así que no puede ejecutar un decorador. Llámalo como una función.',
  },
  c: {
    unguarded:
      'Este compilador no tiene AddressSanitizer, así que **un índice fuera de rango o un desbordamiento puede haber pasado inadvertido**.',
    nested:
      'Una función dentro de otra es una extensión de GCC, y la página compila con Clang. Sácala, o usa «stone-game check».',
    gnuLibrary:
      'La página no tiene las extensiones de la biblioteca de GNU, como pb_ds. Usa la biblioteca estándar, o «stone-game check».',
    processor:
      'Un navegador no puede ejecutar funciones intrínsecas de x86 ni ensamblador. Escríbelo con código corriente, o usa «stone-game check».',
    threads: 'La página no puede iniciar hilos. Usa un solo hilo, o «stone-game check».',
    system:
      'La página no tiene setjmp ni llamadas al sistema operativo. Prescinde de ellos, o usa «stone-game check».',
    caught:
      'La página no puede capturar una excepción de C++, y puede que tu código capture esta. Comprueba el caso antes de que se lance, o usa «stone-game check».',
    narrow:
      'En la página, long y size_t tienen solo 32 dígitos binarios, y quizá por eso falló este código. Usa long long, o «stone-game check».',
    unfinished:
      'El compilador de la página no terminó. Vuelve a intentarlo, simplifica lo que se calcula al compilar, o usa «stone-game check».',
  },
  cpp: {
    newerCompiler: 'Un parámetro marcado con this necesita C++23, como en GCC 14 o Clang 18.',
  },
  unavailable: {
    fromFile:
      'Un navegador no lo carga en una página abierta como archivo. Sirve la carpeta del sitio por HTTP.',
    absent:
      'Esta copia del sitio no tiene la carpeta {folder}. El paquete de npm la omite por su tamaño; «make site» la genera.',
    offline: 'No se pudo descargar. Comprueba tu conexión y vuelve a intentarlo.',
    cutOff: 'La descarga se cortó. Vuelve a intentarlo.',
    busy: 'El sitio está demasiado ocupado para enviarlo, o tiene un fallo. Espera un momento y vuelve a intentarlo.',
    denied: 'El sitio se negó a enviarlo.',
    refused: 'Este navegador no pudo iniciarlo.',
  },
  watch: {
    position: 'Paso {step} de {count}',
    step: 'Paso',
    back: 'Atrás',
    forward: 'Avanzar',
    nextWrite: 'Otra escritura',
    ran: 'Se ejecutó la línea {line}.',
    held: 'La condición de la línea {line} era **verdadera**.',
    failed: 'La condición de la línea {line} era **falsa**.',
    loopEnded: 'Terminó el bucle de la línea {line}.',
    set: 'La línea {line} dio a **{name}** el valor **{value}**.',
    made: 'La línea {line} creó la tabla **{name}**.',
    setMany: 'La línea {line} dio valor a **{names:and}**.',
    changed: 'La línea {line} cambió **{cell}** de {before} a **{value}**.',
    wroteAgain: 'La línea {line} dio a **{cell}** el valor **{value}**, que ya tenía.',
    wroteMany: 'La línea {line} escribió varias casillas de **{name}**.',
    wroteBeyond: 'La línea {line} escribió **{cell}**, que no está dibujada.',
    added: 'La línea {line} añadió **{key}** a **{name}**.',
    removed: 'La línea {line} quitó **{key}** de **{name}**.',
    printed: 'La línea {line} imprimió algo.',
    called: 'Se llamó a **{call}**.',
    calledFrom: 'Se llamó a **{call}** desde la línea {line}.',
    return: '**{call}** devolvió **{value}** en la línea {line}.',
    cached: '**{call}** dio **{value}** desde la caché.',
    raise: 'La línea {line} lanzó **{value}**.',
    cut: '**La grabación se corta aquí.** Tu código siguió sin grabarse.',
    answered: 'Tu código respondió **{got}**. La respuesta correcta es **{expected}**.',
    unanswered:
      'La ejecución terminó aquí, sin respuesta. La respuesta correcta es **{expected}**.',
    notLoaded: 'Tu código no pasó de aquí, y no dio respuesta.',
    tooLong: 'Esta ejecución era demasiado larga para grabarla entera. Se corta en el paso {step}.',
    table: 'Tu tabla:',
    cache: 'la caché de {name}',
    yours: 'Tuyo',
    pile: 'Montón',
    truth: 'Verdad',
    member: 'está',
    nimValues: 'La verdad es el valor de Grundy de cada montón.',
    press: 'Pulsa una casilla para ir al último paso que la escribió.',
    noTable: 'No se vio ninguna tabla en esta ejecución.',
    variables: 'Variables',
    calls: 'Llamadas',
    moreCalls: '{count} más',
    output: 'Salida',
    pileWins: '{key} gana',
    pileLoses: '{key} pierde',
    pileValue: '{key} tiene el valor de Grundy {value}',
  },
  practice: {
    title: 'Práctica: Stone Game IV',
    heading: 'Escríbelo tú',
    private: 'Tu código se ejecuta en este navegador y no sale de él.',
    code: 'Tu código',
    language: 'Lenguaje de programación',
    editor: 'Tu solución en {language}',
    placeholder: 'Tu código va aquí.',
    check: 'Revisar',
    stop: 'Parar',
    reset: 'Reiniciar',
    undoReset: 'Deshacer',
    keys: '{check} revisa. Esc y luego Tab salen del editor.',
    run: 'Probar',
    watch: 'Seguir',
    watchOnly: 'Seguir es para {names:and}.',
    watchSmaller: 'Seguir admite montones pequeños, de hasta {limit}. Probar admite cualquiera.',
    download: 'La primera ejecución en {language} descarga unos {megabytes} MB.',
    elsewhere: '¿{language}? Instala el paquete y ejecuta',
    exercises: 'Ejercicios',
    badAddress: 'Se ignora **{name}** en la dirección. {problem}',
    misspelt: 'Se ignora **{written}** en la dirección. ¿Querías decir **{name}**?',
    twoGames: 'Se ignoran las reglas de la dirección, porque el ejercicio {name} tiene las suyas.',
    result: 'Resultado',
    progress: 'Progreso',
  },
  drafts: {
    title: 'Borradores',
    close: 'Cerrar',
    where:
      'Tu código se guarda mientras escribes, pero solo en este navegador. Descárgalo para tener una copia.',
    download: 'Descargar tu código',
    open: 'Abrir un archivo',
    earlier: 'Borradores anteriores',
    kept: 'Cuando reinicias tu código o abres otro, el anterior se guarda aquí. Si hay más de {most}, se borra el más antiguo.',
    restore: 'Abrir',
    forget: 'Borrar',
    refused: 'Este navegador no guardará tu código. Descárgalo desde Borradores antes de salir.',
    full: 'El almacenamiento de este navegador está lleno, y tu código no se ha guardado. Descárgalo desde Borradores antes de salir.',
    fullForEarlier:
      'El almacenamiento de este navegador está lleno. Tu código está guardado, pero el código al que sustituyó se perderá cuando salgas. Haz sitio en Borradores.',
    madeRoom:
      'El almacenamiento de este navegador estaba lleno, así que se borraron los borradores más antiguos para hacer sitio a tu código.',
    notInPage:
      'No se abrió {name}: esta página no puede ejecutar {language}. Revísalo en la línea de comandos.',
    tooLarge: 'No se abrió {name}: ocupa más de {most} kilobytes.',
    notText: 'No se abrió {name}: no es texto. Si es código, guárdalo en UTF-8.',
    unreadable: 'No se abrió {name}: el navegador no pudo leerlo.',
  },
  exercise: {
    cousin: 'Una variante',
    passed: 'Superado',
    place: 'Ejercicio {number} de {total}',
    otherRules: '«{title}» con otras reglas',
    lesson: 'Lección: {title}',
    next: 'Siguiente: {title}',
  },
  task: { moves: 'Las jugadas son {moves}.' },
  busy: {
    check: 'Revisando…',
    thorough: 'Revisando a fondo…',
    run: 'Ejecutando…',
    watch: 'Grabando…',
  },
  run: {
    idle: 'Pulsa Revisar, y el resultado aparecerá aquí.',
    loading: 'Cargando {language}…',
    loadingNote: 'Ocupa unos {megabytes} MB y viene de este sitio.',
    compiling: 'Compilando…',
    stopped: '**Detenido.** Tu código está como lo dejaste.',
    interrupted: '**La página se cerró durante la última revisión.**',
    interruptedNote:
      'Puede que tu código agotara la memoria. Antes de volver a revisarlo, busca algo que crezca sin fin.',
    noLanguage: '**{language} no se puede cargar aquí.**',
    retry: 'Reintentar',
    useOther: 'Usar {language}, que no necesita descarga',
    noWorker: '**Este navegador no pudo iniciar tu código.**',
    noStart: '**Esta página no puede iniciarse aquí.**',
    blocked: '**Este sitio no deja que tu código se ejecute.**',
    blockedNote: 'No es culpa de tu código. La {header} del sitio debe permitir:',
    useCommand:
      'Para revisar tu código en la línea de comandos, descárgalo, instala el paquete y ejecuta:',
    stale: 'Tu código ha cambiado desde este resultado. Revísalo otra vez.',
    seePattern: 'Explorar los montones pequeños',
    expected: 'La respuesta correcta es **{expected}**.',
    oneCase: 'Es solo un caso. Pulsa Revisar para probar los demás.',
    watchThis: 'Sigue tu código en este caso',
    askMore: 'Revisar a fondo',
    printed: 'Lo que imprimió tu código',
  },
  grid: {
    soFar: 'Los resultados correctos, hasta donde llegó tu código.',
    wrong: {
      one: 'Los resultados correctos, con × en el que falla tu código.',
      other: 'Los resultados correctos, con × en los {count} que falla tu código.',
    },
    label: 'Montones de {from} a {to}.',
    labelWrong: 'Montones de {from} a {to}. Tu código falla en {piles}.',
    wins: 'Gana',
    loses: 'Pierde',
    unanswered: 'Sin respuesta',
  },
  course: {
    heading: 'Aprende a resolver juegos con programación dinámica',
    promise:
      'Juega una partida, descubre por qué ganaste y conviértelo en código. Solo necesitas saber bucles y funciones.',
    start: 'Empezar el curso',
    continue: 'Continuar: {title}',
    finished: 'Has terminado el curso. ¡Bien hecho!',
    again: 'Volver a leerlo',
    syllabus: 'Todas las lecciones',
    place: 'Lección {number} de {total}',
    end: 'El final del curso',
    exercise: 'Ejercicio',
    done: 'Hecho',
    contents: 'En esta lección',
    untranslated: 'Esta lección aún no está traducida, así que su texto está en inglés.',
    nextLesson: 'Siguiente lección',
    nextExercise: 'Siguiente ejercicio',
    nextPage: 'Última página',
    read: 'Leer',
    write: 'Resolver',
    progress: 'Ver tu progreso',
    right: 'Correcto.',
    wrong: 'No exactamente.',
    retry: 'Reintentar',
  },
  move: {
    question: '**¿Qué jugada gana** con n piedras?',
    goal: 'Escribe **{functionName}(n)**, que devuelve cuántas piedras quitar, o 0 si ninguna jugada gana, para n de 1 a {limit}. Vale cualquier jugada ganadora. Luego pulsa Revisar.',
    seeFigure: 'Ver el árbol',
    wins: 'De {n} quitas {take}. Eso deja {left}, donde toda jugada pierde.',
    winsAtOnce: 'De {n} quitas {take}. Eso deja {left}, y tu rival no tiene jugada.',
    resigned: 'Responder 0 es decir que ninguna jugada gana con {n}, pero quitar {best} gana.',
    mistake: '{mistake} {right}',
    beaten: 'De {n} quitas {take}. Eso deja {left}, y tu rival quita {reply} y gana.',
    beatenLater:
      'De {n} quitas {take}. Eso deja {left}, y tu rival quita {reply} y te deja {rest}, donde toda jugada pierde.',
    beatenByStuck:
      'De {n} quitas {take}. Eso deja {left}, así que tu rival no tiene jugada, y en el juego misère eso gana.',
    negative: 'No puedes quitar un número negativo de piedras.',
    tooMany: 'No puedes quitar {take} de un montón de solo {n}.',
    illegal: 'Quitar {take} de {n} no es una jugada válida.',
    illegalAmong: 'Quitar {take} no es una jugada válida: de {n} solo puedes quitar {moves:or}.',
    best: 'Quitar {best} gana.',
    loses: 'Con {n} toda jugada pierde, así que la respuesta es 0.',
    stuck: 'Con {n} no hay jugada, así que la respuesta es 0.',
    value: '**No es un número de piedras {where}**: tu código da {got}.',
    boolean:
      'Verdadero o falso dice quién gana, pero un jugador tiene que elegir una jugada. Da cuántas piedras quitar, o 0 si ninguna jugada gana.',
    nothing:
      'Aquí tu código no devuelve nada. Todos sus caminos deben devolver un número, así que devuelve 0 si ninguna jugada gana.',
    fraction: 'Eso es una fracción, y una jugada quita un número entero de piedras.',
    text: 'Eso es texto. Da el número sin comillas.',
    other:
      'La respuesta debe ser un solo número entero: las piedras que quitar, o 0 si ninguna jugada gana.',
    missing: 'Escribe una función con ese nombre que reciba n, suelta o en una clase Solution.',
    uncallable: 'Debe recibir solo n, y estar suelta o ser un método público de la clase Solution.',
    silent:
      'Un programa debe leer n e imprimir cuántas piedras quitar, o 0 si ninguna jugada gana.',
    bounds:
      'Un índice se sale de su tabla. Para los montones de 0 a n hacen falta n + 1 casillas. El juez lo rechaza aunque las respuestas salgan bien.',
  },
  'square-move': { title: 'Escribe un jugador' },
  match: {
    title: 'Juega contra tu código',
    pile: 'Piedras',
    youStart: 'Empiezas tú',
    codeStarts: 'Empieza tu código',
    take: 'Quitar {take}',
    left: { one: 'Hay 1 piedra.', other: 'Hay {count} piedras.' },
    yourTurn: '**Te toca.** {left}',
    thinking: '**Tu código está eligiendo jugada.** {left}',
    stopped: '**Detenido** antes de que tu código jugara. {left}',
    fault: '**Tu código no dio una jugada válida,** así que la partida no puede seguir.',
    youTook: 'Quitaste {take} de {n}.',
    codeTook: 'Tu código quitó {take} de {n}.',
    forced:
      'Tu código devolvió 0, porque ninguna jugada gana con {n}. Así que hizo la jugada más pequeña y quitó {take}.',
    forcedWrongly:
      'Tu código devolvió 0, aunque hay una jugada ganadora con {n}. Así que hizo la jugada más pequeña y quitó {take}.',
    youWin: '**Ganas tú.** {ending}',
    codeWins: '**Gana tu código.** {ending}',
    youAreStuck: 'No tienes jugada.',
    codeIsStuck: 'Tu código no tiene jugada.',
    askAgain: 'Volver a preguntar a tu código',
    again: 'Nueva partida',
    stale:
      'Esta partida es contra el código que revisaste. Pulsa Revisar para jugar contra tu código nuevo.',
  },
  help: {
    title: 'Ayuda',
    firstHint: 'Ver una pista',
    nextHint: 'Ver otra pista',
    hint: '**Pista {number} de {total}.** {hint}',
    showSolution: 'Ver una solución',
    hideSolution: 'Ocultar la solución',
    solution: 'Una solución en {language}',
    why: '**Por qué es correcta.** {why}',
    cost: '**Cuánto cuesta.** {cost}',
  },
  'take-1-to-3-help': {
    hint1:
      'Empieza por lo pequeño. Alice gana con 1, 2 o 3 piedras, porque puede quitarlas todas. ¿Qué pasa con 4?',
    hint2:
      'Un montón gana si alguna jugada deja un montón perdedor. Aplica esa regla en papel a los montones de 1 a 12, y rodea los que pierden.',
    hint3:
      'Los montones perdedores aparecen a intervalos iguales. ¿Qué resto dan al dividirlos entre 4? No necesitas bucle ni tabla.',
    why: 'Los múltiplos de 4 pierden. De cualquier otro montón, Alice quita el resto, que es 1, 2 o 3, y deja a Bob un múltiplo de 4. Quite lo que quite, Bob no puede dejarle otro, así que ella puede repetirlo. Al final le deja 0, y él no tiene jugada.',
    cost: 'Hace una sola división y no guarda ninguna tabla, por grande que sea n. Eso es O(1) en tiempo y memoria.',
  },
  'squares-help': {
    hint1:
      'Un montón de 0 pierde, porque no hay jugada. Cualquier otro gana si alguna jugada deja al rival un montón perdedor.',
    hint2:
      'La respuesta de un montón solo depende de montones menores. Guarda las respuestas en una tabla, para no calcular ninguna dos veces.',
    hint3:
      'Crea una tabla para los montones de 0 a n, con todas las casillas en falso. Recorre los montones desde el 1. En cada uno, prueba a quitar 1, 4, 9, etc. Si una jugada deja un montón cuya casilla es falsa, marca este como verdadero.',
    why: 'La tabla dice qué montones ganan, y empieza por el 0, que pierde. La llenamos de menor a mayor, así que toda jugada lleva a un montón cuya respuesta ya se conoce. Un montón se marca como ganador en cuanto una jugada deja uno perdedor. Si ninguna lo hace, sigue marcado como perdedor.',
    cost: 'Hay n montones, cada uno con √n jugadas como mucho, así que el tiempo es O(n√n). La tabla tiene una casilla por montón, así que la memoria es O(n).',
  },
  'square-move-help': {
    hint1:
      'Una jugada ganadora es la que deja al rival un montón perdedor. Con 8, quitar 1 gana, porque 7 pierde.',
    hint2:
      'Necesitas saber qué montones menores pierden. La tabla de «Quita un cuadrado» te lo dice, así que empieza por llenarla.',
    hint3:
      'Con la tabla llena, prueba cada cuadrado hasta n. Devuelve el primero que deje un montón perdedor: el cuadrado mismo, no su raíz. Si no hay ninguno, devuelve 0.',
    why: 'La primera parte llena la tabla de los montones que ganan, de menor a mayor. La segunda prueba cada jugada desde n, y devuelve la primera que deja al rival un montón perdedor. Si ninguna lo hace, todas pierden, y la respuesta es 0.',
    cost: 'Llenar la tabla cuesta O(n√n) en tiempo y O(n) en memoria. Elegir después la jugada lleva como mucho √n pasos más.',
  },
  'divisors-help': {
    hint1:
      'Un montón de 1 pierde, porque no hay jugada. Calcula en papel los montones de 2 a 10. ¿Cuáles pierden?',
    hint2:
      'Fíjate en los montones pares e impares. ¿Puede un número impar tener un divisor par? ¿Qué clase de montón queda tras jugar en uno impar?',
    hint3:
      'De un montón par siempre puedes quitar 1 y dejar uno impar. De uno impar, toda jugada deja uno par. Entonces, ¿a quién le acaba tocando el montón de 1?',
    why: 'Los montones pares ganan, y los impares pierden. De uno par, Alice quita 1 y deja a Bob uno impar. Todo divisor de un impar es impar, así que Bob tiene que dejarle otra vez uno par. El montón sigue menguando hasta que a Bob le toca el 1, donde no tiene jugada.',
    cost: 'Hace una sola división, que es O(1) en tiempo y memoria. Una tabla que prueba cada divisor también es correcta, pero tarda hasta O(n²).',
  },
  'nim-help': {
    hint1:
      'Empieza con dos montones. Si son iguales, Bob puede copiar cada jugada de Alice en el otro montón. ¿Quién quita la última piedra?',
    hint2:
      'Escribe los montones en binario, uno sobre otro, y cuenta los unos de cada columna. Prueba con [2, 2] y [1, 2, 3], que pierden ambos. ¿Qué tienen en común sus columnas?',
    hint3:
      'Pierdes justo cuando cada columna tiene un número par de unos. El XOR, que en código se escribe ^, comprueba todas las columnas a la vez: da 0 cuando todas son pares.',
    why: 'Pierdes justo cuando el XOR de los montones es 0. Una jugada cambia un solo montón, así que si el XOR es 0, toda jugada lo convierte en otra cosa. Si no es 0, busca su 1 binario más alto, y elige un montón que tenga un 1 en esa columna. Ese montón se puede reducir para que el XOR sea 0. Así, quien gana deja siempre un XOR de 0, hasta que no quedan piedras.',
    cost: 'Mira cada montón una vez y guarda un solo número. Para k montones, eso es O(k) en tiempo y O(1) en memoria.',
  },
  'square-piles-help': {
    hint1:
      'No basta con saber si cada montón gana por separado. Los montones 1 y 4 ganan por separado, pero [1, 1] pierde y [1, 4] gana. Cada montón necesita un número: su valor de Grundy.',
    hint2:
      'El valor de Grundy de un montón es el menor de 0, 1, 2, etc. que no es el valor de ningún montón al que puedas llegar en una jugada. Un montón vacío no tiene jugadas, así que su valor es 0.',
    hint3:
      'Llena una sola tabla de valores de Grundy, desde 0 hasta el mayor montón. Luego combina los valores de tus montones con XOR, como combinaste los propios montones en el Nim.',
    why: 'Desde un montón con valor de Grundy v puedes pasar a cualquier valor menor, y nunca al propio v. Así que se juega como un montón de Nim de v piedras. Pasar a un valor mayor no sirve, porque el rival puede volver enseguida a v. Como en el Nim, pierdes justo cuando el XOR de los valores es 0.',
    cost: 'Si el mayor montón tiene n piedras, la tabla cuesta O(n√n) en tiempo y O(n) en memoria. Todos los montones comparten esa tabla, así que cada uno añade un solo paso.',
  },
  teach: {
    title: 'Enseñar: Stone Game IV',
    heading: 'Pon una tarea a tu clase y corrígela',
    private: 'Nadie necesita una cuenta, y lo que entrega tu clase se queda en este navegador.',
    set: '1 · Crea la tarea',
    mark: '2 · Corrígela',
    kind: 'Tipo de tarea',
    quiz: 'Un test',
    program: 'Un ejercicio de programación',
    piles: 'Montones que preguntar',
    pilesHint: 'Cada montón es una pregunta. Escríbelos así: 7, 8, 25 o 10-20.',
    exercise: 'Ejercicio',
    ownRules: 'Este ejercicio tiene sus propias reglas, que no puedes cambiar.',
    moves: 'Cuántas piedras se pueden quitar',
    list: 'Tu lista de jugadas',
    listHint: 'Escríbelas así: 1, 3, 4 o 1-5.',
    misere: 'Quien no puede jugar gana (misère)',
    players: 'Nombres de los jugadores',
    playersHint: 'Déjalo vacío para usar Alice y Bob, o escribe dos, como Rojo, Azul.',
    hide: 'Ocultar las soluciones hasta que el estudiante termine',
    link: 'Da este enlace a tu clase',
    noLink: 'Corrige primero el campo en rojo.',
    quizHandIn: 'Al terminar, cada estudiante escribe su nombre y recibe un enlace para entregar.',
    programHandIn:
      'Cada estudiante escribe su código en Práctica, lo descarga y entrega el archivo.',
    notPublic: 'Este enlace solo funciona en tu equipo. Publica el sitio antes de repartirlo.',
    try: 'Probarla como estudiante',
    printQuiz: 'Imprimir la ficha',
    printProgram: 'Imprimir el ejercicio',
    nameLine: 'Nombre: ______________________________',
    functionName: 'Llama {name} a tu función.',
    noSheet: 'Aún no hay nada que imprimir. Corrige primero el campo en rojo.',
    noWork: 'La corrección seguirá cuando arregles el campo en rojo.',
    notKept:
      'Este navegador no pudo guardar las entregas, así que descarga las notas antes de salir.',
    notLoaded:
      'No se pudo cargar una parte de esta página. Comprueba tu conexión y recarga la página.',
  },
  marks: {
    paste: 'Pega los enlaces que entregó tu clase',
    drop: 'O suelta aquí el archivo CSV o de texto que exportó tu formulario o tu plataforma educativa.',
    pick: 'Elegir un archivo',
    remove: 'Quitar',
    removeFile: 'Quitar {name}',
    workbook:
      '{name} es un libro de hojas de cálculo, que esta página no puede leer. Ábrelo, guárdalo como «CSV UTF-8» y suelta aquí ese archivo.',
    archive: '{name} es un archivo ZIP. Descomprímelo y suelta aquí los archivos que contiene.',
    notText:
      '{name} no es un texto que esta página pueda leer. Ábrelo, guárdalo como «CSV UTF-8» y suelta aquí ese archivo.',
    tooLarge: 'No se leyó {name}, porque ocupa más de {most} MB.',
    unreadable: 'No se pudo leer {name}. Si es una carpeta, suelta los archivos que contiene.',
    emptyFile: '{name} está vacío.',
    busy: 'Corrigiendo…',
    failed: 'No se pudo corregir el test. {cause}',
    download: 'Bajar las notas (CSV)',
    count: { one: 'Hay una entrega.', other: 'Hay {count} entregas.' },
    flagged: { one: 'Tienes que revisar una.', other: 'Tienes que revisar {count}.' },
    hardest: 'En qué falló la clase',
    pile: 'Montón de {pile}',
    wrongCount: '{wrong} de {answered} mal',
    table: 'Notas',
    name: 'Nombre',
    score: 'Aciertos',
    outOf: 'Máximo',
    note: 'Observación',
    source: 'Procedencia',
    link: 'Enlace',
    noName: 'Sin nombre',
    scoreOf: '{right} de {total}',
    noScore: 'Sin nota',
    wrongAt: { one: 'Falló el montón de {piles}.', other: 'Falló los montones de {piles}.' },
    fromFile: 'Fila {row} de {file}',
    fromPaste: 'Línea {row} de lo que pegaste',
    noLink: 'En esta fila no hay ningún enlace de entrega.',
    noLinkIn: 'No hay ningún enlace de entrega en {text:quoted}.',
    otherPiles: 'Este enlace es de unos montones distintos de los tuyos: {piles:quoted}.',
    otherRules: 'Este enlace es de unas reglas distintas de las tuyas.',
    noAnswers: 'Este enlace no lleva respuestas.',
    tooMany: 'Este enlace lleva más respuestas que preguntas tiene tu test.',
    damaged: 'Este enlace está dañado. {why}',
    illegal: 'La respuesta {number} no es válida. {why}',
    unfinished: 'Preguntas respondidas: solo {answered} de {total}.',
    repeated: 'Este nombre aparece en {count} enlaces.',
  },
  programs: {
    drop: 'Suelta aquí los programas: archivos, una carpeta o el ZIP de Moodle o Canvas.',
    pickFiles: 'Elegir archivos',
    pickFolder: 'Elegir una carpeta',
    reading: 'Leyendo los archivos…',
    marking: 'Corrigiendo… Van {done} de {total}.',
    stopped: 'Corrección detenida en {done} de {total}.',
    finished: {
      one: 'Fin: {right} de 1 archivo correcto.',
      other: 'Fin: {right} de {count} archivos correctos.',
    },
    unscored: { one: 'Uno no tiene nota.', other: '{count} no tienen nota.' },
    litter: {
      one: 'Se omitió un archivo creado por un sistema o un editor, como .DS_Store.',
      other: 'Se omitieron {count} archivos creados por un sistema o un editor, como .DS_Store.',
    },
    progress: 'Progreso',
    stop: 'Detener',
    resume: 'Seguir',
    retry: 'Intentarlo de nuevo',
    download: 'Bajar las notas (CSV)',
    notDownloaded:
      'No se pudieron descargar las notas. Comprueba tu conexión y vuelve a intentarlo.',
    clear: 'Vaciar la tabla',
    confirmClear: 'No has descargado estas notas. ¿Vaciar la tabla de todos modos?',
    table: 'Las notas',
    student: 'Estudiante',
    id: 'Identificador en la plataforma',
    file: 'Archivo',
    score: 'Nota',
    scoreInPercent: 'Nota (%)',
    percent: '{score} %',
    verdict: 'Resultado',
    failingCase: 'Caso que falla',
    idea: 'Enfoque equivocado',
    notes: 'Observaciones',
    scoring:
      'Los casos van en tres grupos: pequeños, medianos y grandes. Un programa gana un tercio de la nota por cada grupo, hasta que falla uno.',
    case: '{name} = {n}',
    wrongCase: '{name} = {n} da {got} en vez de {expected}',
    seemsFor: 'Parece ser de «{title}».',
    several: 'Este estudiante tiene aquí {count} archivos.',
    late: 'Se entregó con retraso.',
    again:
      'Agotó el tiempo o la memoria con el equipo ocupado, así que se volverá a ejecutar a solas.',
    garbled:
      'Los nombres del archivo comprimido usan una codificación antigua, así que se pierden algunas letras.',
    feedback: 'Lo que Práctica le diría al estudiante',
    code: 'El código',
    close: 'Cerrar',
  },
  result: {
    waiting: 'Aún sin corregir',
    running: 'Corrigiendo…',
    right: 'Correcto',
    wrong: 'Incorrecto',
    timeout: 'Demasiado lento',
    crash: 'Fallo grave',
    memory: 'Memoria agotada',
    flood: 'Demasiada salida',
    invalid: 'No compila',
    misnamed: 'Falta la función',
    otherExercise: 'Otro ejercicio',
    empty: 'Archivo vacío',
    unsupported: 'No se puede ejecutar aquí',
    unmarked: 'Sin corregir',
  },
  unmarked: {
    language:
      'Esta página no puede ejecutar {name}. Revísalo en la línea de comandos, con «stone-game check».',
    unsupported:
      'Necesita algo que un navegador no tiene. Revísalo en la línea de comandos, con «stone-game check».',
    notCode: 'Esta página solo ejecuta archivos de Python, JavaScript, TypeScript, C y C++.',
    notebook: 'Esta página no puede ejecutar un cuaderno. Pide el código en un archivo .py.',
    notText: 'No es texto sin formato. Si es código, guárdalo en UTF-8.',
    tooLong: 'Ocupa más de {most} kilobytes, el límite para un programa.',
    unreadable: 'El navegador no pudo leerlo. Añádelo de nuevo.',
    notZip:
      'Esta página solo abre archivos comprimidos ZIP. Descomprime este y añade sus archivos.',
    damaged: 'El archivo comprimido está dañado. Descárgalo de nuevo o pide otra copia.',
    encrypted: 'El archivo comprimido tiene contraseña. Descomprímelo y añade sus archivos.',
    oddlyPacked:
      'El archivo está comprimido de un modo que esta página no puede leer. Descomprímelo y añade sus archivos.',
    emptyArchive: 'El archivo comprimido no contiene entregas.',
    tooLarge: 'No se abrió el archivo comprimido, porque ocupa más de {most} MB.',
    unpacksTooLarge:
      'No se abrió el archivo comprimido, porque al descomprimirlo superaría el límite de {most} MB.',
    tooMany: 'No se abrió el archivo comprimido, porque superaría el límite de {most} archivos.',
    tooManyLoose:
      'No se leyó ninguno de estos archivos, porque son más de {most}. Añade menos cada vez.',
    tooDeep: 'No se abrió el archivo comprimido, porque está dentro de otros {most}.',
  },
};
