// The site's pages in Spanish. Model-translated.
export default {
  site: { language: 'Idioma', figure: 'Figura', tutorial: 'Tutorial', practice: 'Práctica' },
  page: {
    welcome: '¿Primera vez? Aprende a hallar estas respuestas:',
    begin: 'empieza el tutorial',
    play: 'o intenta ganar desde 7',
  },
  share: {
    open: 'Compartir',
    title: 'Compartir esta figura',
    close: 'Cerrar',
    link: 'Enlace',
    copyLink: 'Copiar enlace',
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
      'Esta página no está en un servidor público, así que los fragmentos usan rutas relativas. Copia {script} de dist/site a la carpeta de tu página; para el iframe, también embed.html, embed.js y embed.css.',
    addOnToCopy: 'Copia también {addOn} sin sacarlo de su carpeta.',
    frameTitle: 'Figura del juego de las piedras',
    fallback: 'Una figura interactiva del juego de las piedras. Necesita JavaScript.',
  },
  homework: {
    open: 'Crear tarea',
    rules: 'Son las reglas de la figura: cámbialas allí.',
    positions: 'Posiciones',
    positionsHint: 'Montones, como 7, 8, 25 o 10-20',
    players: 'Nombres de los jugadores',
    playersHint: 'Opcional: dos, como Rojo, Azul',
    kept: 'La tarea sigue como estaba.',
    print: 'Imprimir la ficha',
    try: 'Probarla como estudiante',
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
    others: '¿Java? Instala el paquete y ejecuta',
    unsaved: 'Este navegador no guardará tu borrador, así que cópialo antes de salir.',
    full: 'El almacenamiento de este navegador está lleno y tu borrador no se ha guardado, así que cópialo antes de salir.',
    earlier: 'Borradores anteriores',
    earlierDraft: { one: '{time}, {count} línea', other: '{time}, {count} líneas' },
    result: 'Resultado',
    progress: 'Progreso',
    run: 'Probar',
    watch: 'Seguir',
    watchPython: 'Seguir es solo para Python.',
    watchSmaller: 'Seguir admite montones pequeños, de hasta {limit}. Probar admite cualquiera.',
    download: 'La primera ejecución en {language} descarga unos {megabytes} MB.',
    exercises: 'Ejercicios',
    badAddress: 'Se ignora **{name}** en la dirección. {problem}',
    twoGames: 'Se ignoran las reglas de la dirección, porque el ejercicio {name} tiene las suyas.',
  },
  task: {
    question: '**¿Gana Alice** con n piedras?',
    rules:
      'Alice y Bob juegan por turnos, y empieza Alice. En cada turno se quita un número cuadrado de piedras: 1, 4, 9, 16, etc. Quien no puede jugar pierde.',
    goal: 'Escribe **{functionName}(n)**, que dice si Alice gana cuando ambos juegan lo mejor posible, para n de 1 a {limit}. Luego pulsa Revisar.',
    examples: 'Con 1 o 4 piedras gana, quitándolas todas. Con 2 tiene que quitar 1, y pierde.',
    moves: 'Las jugadas son {moves}.',
    pilesQuestion: '**¿Gana Alice** con estos montones?',
    pilesRules:
      'Hay varios montones. Por turnos, {first} y {second} eligen uno y quitan de él {moves}. Quien no puede jugar pierde. Empieza {first}.',
    pilesGoal:
      'Escribe **{functionName}(piles)**, que dice si Alice gana cuando ambos juegan lo mejor posible, para hasta {mostPiles} montones de 1 a {limit} piedras. Luego pulsa Revisar.',
    pilesWin: 'Alice gana quitando {take} del montón de {size}.',
    pilesLoss: 'Alice pierde quite lo que quite.',
    lesson: '¿No sale? Lee la lección sobre el Nim',
  },
  run: {
    loading: 'Cargando {language}…',
    loadingNote: 'Ocupa unos {megabytes} MB y viene de este sitio.',
    checking: 'Revisando…',
    case: 'Va por n = {n}.',
    stopped: '**Detenido.** Tu código está como lo dejaste.',
    interrupted: '**La página se cerró durante la última revisión.**',
    interruptedNote:
      'Puede que tu código agotara la memoria. Antes de volver a revisarlo, busca algo que crezca sin fin.',
    noPython: '**{language} no se puede cargar aquí.**',
    fromFile:
      'Un navegador no lo carga en una página abierta como archivo. Sirve la carpeta del sitio por HTTP.',
    absent:
      'Esta copia del sitio no tiene la carpeta {folder}. El paquete de npm la omite por su tamaño; «make site» la genera.',
    offline: 'No se pudo descargar. Comprueba tu conexión y vuelve a intentarlo.',
    refused: 'Este navegador no pudo iniciarlo.',
    noWorker: '**Este navegador no pudo iniciar tu código.**',
    noStart: '**Esta página no puede iniciarse aquí.**',
    blocked: '**Este sitio no deja que tu código se ejecute.**',
    blockedNote: 'No es culpa de tu código. La {header} del sitio debe permitir:',
    stale: 'Tu código ha cambiado desde este resultado. Revísalo otra vez.',
    useJavaScript: 'Usar JavaScript, que sí funciona aquí',
    smallStack:
      'Un navegador solo permite unos miles de llamadas anidadas. El juez permite muchas más, y «stone-game check» también, así que tu código podría pasar allí.',
    seeTree: 'Ver el árbol',
    next: 'Ahora prueba una variante: quitar 1, 3 o 4 piedras',
    compiling: 'Compilando…',
    running: 'Ejecutando…',
    pilesCase: 'Va por piles = {n}.',
    seePiles: 'Ver los montones',
    seePattern: 'Explorar los montones pequeños',
    yours: 'Tu respuesta',
    truth: 'La respuesta correcta',
    oneCase: 'Es solo un caso. Pulsa Revisar para probar los demás.',
    watchThis: 'Sigue tu código en este caso',
    nextExercise: 'Siguiente ejercicio: {title}',
    nextLesson: 'Siguiente lección: Nim',
    allPassed: 'Has superado todos los ejercicios.',
  },
  grid: {
    blank: 'Tus respuestas se corregirán aquí.',
    right: 'Los resultados correctos. Tu código coincide en todos.',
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
  check: {
    right: { one: '**Correcto** en el único caso.', other: '**Correcto** en los {count} casos.' },
    asked:
      'Eran todos los n de 1 a {small}, y {others} más hasta {limit}, primero los difíciles. Quedan {count} sin probar.',
    smallest: 'Es el menor que falla: todos los n por debajo eran correctos.',
    smallestFound:
      'Puede que falle también un n menor. Eran correctos todos hasta {small}, y {others} más por debajo de este, así que quedan {count} sin probar.',
    askedAll: 'Eran todos los n de 1 a {limit}.',
    wrong: '**Incorrecto en n = {n}**: tu código dice {got}.',
    wrongInFile: {
      one: '**Incorrecto en n = {n}**: la línea {line} dice {got}.',
      other: '**Incorrecto en n = {n}**: la línea {line} dice {got}. Fallan {count} de {total}.',
    },
    at: 'en n = {n}',
    loading: 'antes del primer caso',
    line: 'Línea {line}',
    printed: 'Salida {where}',
    rightAt: '**Correcto {where}**: tu código dice {got}.',
  },
  reason: {
    wins: '{n} gana: Alice quita {take} y deja a Bob con {left}, donde toda jugada pierde.',
    winsAtOnce: '{n} gana: Alice quita {take} y deja a Bob con {left}, donde no tiene jugada.',
    loses: '{n} pierde: Alice solo puede quitar {moves:or}, y Bob gana desde {piles:or}.',
    pile: '{n}',
    losesMany: '{n} pierde: las {count} jugadas de Alice dejan a Bob un montón ganador.',
    stuckLoses: '{n} pierde: Alice no tiene jugada.',
    stuckWins: '{n} gana: Alice no tiene jugada, y en el juego misère eso gana.',
  },
  idea: {
    greedy:
      'Tus respuestas son las de **quitar siempre el mayor cuadrado**. Desde {n}, eso quita {take} y deja {left}. Una jugada menor puede ser mejor, así que pruébalas todas y detente en la primera que gane: una posterior no debe sobrescribirla.',
    mod5: 'Tus respuestas son las de la regla **un montón pierde si es 0 o 2 módulo 5**. Ese patrón se cumple hasta 24, y luego se rompe.',
    onlySquares:
      'Tus respuestas son las de la regla **solo ganan los cuadrados**. Gana cualquier jugada que deje al rival un montón perdedor.',
    parity:
      'Tus respuestas son las de mirar **si n es par o impar**. El resultado de un montón depende de los montones a los que llevan sus jugadas.',
    zeroWins:
      'Tus respuestas son las de **contar el montón vacío como ganador**. Quien recibe 0 piedras no tiene jugada, y pierde.',
    inverted:
      'Tus respuestas son **justo las contrarias** de las correctas. Verdadero significa que gana quien va a jugar.',
    strictBound:
      'Tus respuestas son las de **no quitar nunca todo el montón**, como con k * k < i en vez de k * k <= i. También salen al devolver dp[n - 1] en vez de **la última casilla**, dp[n].',
    shortLoop:
      'Tus respuestas son las de **no probar nunca la jugada mayor**. Mira si el bucle de las jugadas termina una vuelta antes.',
    lastCell:
      'Tu código siempre dice false. Si rellena una tabla, quizá **la última casilla** nunca se rellena: range(1, n) e i < n se detienen antes de n.',
    everyMove:
      'Tus respuestas son las de **exigir que todas las jugadas ganen**. Basta una jugada que deje un montón perdedor.',
    normalPlay:
      'Tus respuestas son las del **juego normal**. En el juego misère, gana quien no tiene jugada.',
    originalGame: 'Tus respuestas son las del **juego original**, en el que se quitan cuadrados.',
    leftovers:
      'Si se le pregunta solo por {n}, tu código acierta. Busca **restos de un caso anterior** en una variable global o estática: un juez también los conserva.',
    mod3: 'Tus respuestas son las de mirar **si n es múltiplo de 3**. Calcula quién gana con cada n de 1 a 12, y mira cada cuánto llega una derrota.',
    alwaysTrue:
      'Tu código dice **siempre true**. Un montón pierde cuando toda jugada deja al rival un montón ganador.',
    wholePile:
      'Tus respuestas son las de **permitir quitar todo el montón**. Una jugada debe ser un divisor de n menor que n.',
    oneWins:
      'Tus respuestas son las de **contar el montón de 1 como ganador**. Quien recibe 1 piedra no tiene jugada, y pierde.',
    withoutOne:
      'Tus respuestas son las de **no quitar nunca 1**. Divide a todos los números, así que el bucle de los divisores empieza ahí.',
    earlyStop:
      'Tus respuestas son las de **un bucle de divisores que termina demasiado pronto**. Una jugada puede llegar a la mitad del montón: desde 2, es 1.',
  },
  cousin: {
    greedy:
      'Tus respuestas son las de **hacer siempre la jugada mayor**. Desde {n}, eso quita {take} y deja {left}. Una jugada menor puede ser mejor, así que pruébalas todas y detente en la primera que gane: una posterior no debe sobrescribirla.',
    onlySquares:
      'Tus respuestas son las de **ganar solo quitando todo el montón de una vez**. Gana cualquier jugada que deje al rival un montón perdedor.',
    strictBound:
      'Tus respuestas son las de **no quitar nunca el montón entero**, como con jugada < i en vez de jugada <= i.',
  },
  failure: {
    syntax: '**Tu código no compila.**',
    missing: '**No hay {functionName}** en tu código.',
    misnamed: '**No hay {functionName}** en tu código, pero sí {name}.',
    uncallable: '**No se puede llamar a {functionName}** con un número.',
    selfless: '**No se puede llamar a {functionName}**: es un método sin self.',
    misplaced: '**No hay una clase Solution**: {functionName} está en la clase {name}.',
    twoClasses: '**Hay más de una clase Solution**, en las líneas {lines}.',
    unreturned: '**No se devuelve ningún valor {where}**: una función llega a su final sin return.',
    bounds: '**Índice fuera de rango {where}.**',
    value: '**No es un valor de verdad {where}**: tu código da {got}.',
    silent: '**Sin respuesta {where}**: tu código no imprime nada.',
    exception: '**Una excepción {where}.**',
    fault: '**Un fallo grave {where}.**',
    exit: '**Tu código terminó {where}.**',
    bottomless: '**Pila desbordada {where}.**',
    deep: '**Pila desbordada {where}.**',
    memory: '**Memoria agotada {where}.**',
    flood: '**Demasiada salida {where}.**',
    endless: {
      one: '**Tiempo agotado {where}**: sin respuesta en {count} segundo.',
      other: '**Tiempo agotado {where}**: sin respuesta en {count} segundos.',
    },
    slow: {
      one: '**Demasiado lento {where}**: sin respuesta en {count} segundo.',
      other: '**Demasiado lento {where}**: sin respuesta en {count} segundos.',
    },
    otherExercise: '**No hay {functionName}** en tu código: {name} es de otro ejercicio.',
    outgrewMemory: '**Demasiado lento {where}**: este método agota la memoria.',
    outgrewStack: '**Demasiado lento {where}**: este método desborda la pila.',
    pace: '**Demasiado lento {where}**: el tiempo crece con n, así que no se probó ningún n mayor.',
  },
  advice: {
    missing: 'Escribe una función con ese nombre que reciba n, suelta o en una clase Solution.',
    misnamed: 'Cámbiale el nombre: las letras y las mayúsculas deben coincidir.',
    uncallable: 'Debe recibir solo n, y estar suelta o ser un método público de la clase Solution.',
    selfless: 'El primer parámetro de un método es el objeto: def {functionName}(self, n).',
    misplaced: 'Llama Solution a la clase, con S mayúscula.',
    twoClasses: 'Conserva una, y borra las demás o cámbiales el nombre.',
    unclosed: 'Hay una llave sin cerrar: a una { le falta su }.',
    unopened: 'Sobra una llave: a una } le falta su {.',
    unsupplied:
      'El juez proporciona {name}, pero esta comprobación no. Usa la biblioteca del propio lenguaje.',
    smallCache:
      'Esta caché solo guarda {most} respuestas, así que olvida montones y los vuelve a calcular. Escribe {unbounded}, que las guarda todas.',
    newerCompiler: 'Un parámetro marcado con this necesita C++23, como en GCC 14 o Clang 18.',
    encoding: 'Guarda el archivo en UTF-8.',
    unreturned: 'Todos sus caminos deben devolver un valor.',
    bounds:
      'Un índice se sale de su tabla. Para los montones de 0 a n hacen falta n + 1 casillas. El juez lo rechaza aunque las respuestas salgan bien.',
    value: 'La respuesta debe ser true o false (o 1 o 0), por todos los caminos del código.',
    silent: 'Un programa debe leer n e imprimir true o false.',
    fault:
      'Busca un índice fuera de rango, un puntero nulo, una división por cero o una recursión demasiado profunda para la pila.',
    exit: 'Tiene que dar su respuesta y terminar sin error.',
    bottomless:
      'La recursión no termina nunca. Revisa el caso base, y que cada llamada tenga un montón menor.',
    deep: 'Las respuestas anteriores eran correctas, pero la recursión es demasiado profunda. Probar primero la jugada mayor la acorta, y un bucle no necesita pila.',
    memory: 'Basta un valor por cada montón de 0 a n. Busca algo que crezca sin fin.',
    flood: 'Busca algo que imprima dentro de un bucle muy largo o infinito.',
    endless: 'Busca un bucle infinito.',
    slow: 'Las respuestas anteriores eran correctas. Calcula cada montón una sola vez, con una caché o una tabla, y prueba solo las jugadas válidas. Si ya lo haces, busca un bucle infinito.',
    plainPython:
      'Tu recursión pasa de 1000 llamadas de profundidad. El juez lo permite, pero **Python sin ajustes se detendría** con un RecursionError. Un bucle no necesita pila.',
    otherExercise: 'Elige ese ejercicio, o escribe {functionName} para este.',
    uncatchable:
      '**En un navegador, C++ no puede capturar excepciones**, así que tu catch nunca se ejecutó. Tu código podría pasar en el juez y con «stone-game check». Para revisarlo aquí, usa un if.',
    slowAlone:
      'Calcula cada montón una sola vez, con una caché o una tabla. Si ya lo haces, busca un bucle infinito.',
    deepAlone: 'La recursión es demasiado profunda, o no termina nunca. Un bucle no necesita pila.',
    pattern:
      'n llega hasta {limit}, demasiado para una tabla, un bucle o una recursión. Anota quién gana con cada n de 1 a 20, y **busca un patrón** que dé la respuesta al instante.',
    large:
      'Los casos pequeños eran correctos, pero n llega hasta {limit}. Busca una tabla que se acaba, un número en coma flotante o un tipo estrecho, o una suma como n + 1 que se desborda. **Un patrón** en las respuestas pequeñas no necesita nada de eso.',
  },
  note: {
    imports:
      'El juez importa {names} por ti. En cualquier otro sitio, Python necesita que lo importes.',
    includes:
      'El juez incluye e importa lo habitual. En cualquier otro sitio, el compilador necesita que lo escribas: {error}',
    lastClass: 'Hay más de una clase Solution, en las líneas {lines}. Se ha comprobado la última.',
    unguarded:
      'Este compilador no tiene AddressSanitizer, así que **un índice fuera de rango puede haber pasado inadvertido**. El juez lo rechazaría.',
    inBrowser:
      'Se revisaron tus índices, pero **un acceso fuera de rango dentro de una función de biblioteca, como qsort, puede haber pasado inadvertido**. El juez lo rechazaría.',
  },
  list: {
    at: 'en piles = {n}',
    wrong: '**Incorrecto en piles = {n}**: tu código dice {got}.',
    uncallable: '**No se puede llamar a {functionName}** con una lista de montones.',
    asked:
      'Eran listas de hasta {mostPiles} montones, ninguno mayor que {limit}, y {losing} de ellas pierden. No se probó ninguna otra lista.',
    simplest: {
      one: 'Es la lista más sencilla en la que se encontró un fallo. Otra lista era correcta.',
      other:
        'Es la lista más sencilla en la que se encontró un fallo. Otras {count} eran correctas.',
    },
    sizes: 'el XOR de los montones es {nimSum}',
    values: 'los valores de Grundy son {values}, y su XOR es {nimSum}',
    wins: '{n} gana: {sum}. Alice quita {take} del montón de {size} y deja a Bob con {left}, donde el XOR es 0.',
    loses: '{n} pierde: {sum}. Toda jugada lo cambia, y Bob siempre puede devolverlo a 0.',
  },
  pilesIdea: {
    alwaysFalse:
      'Tu código dice **siempre false**. Una lista gana si alguna jugada deja al rival una lista perdedora.',
    anyPile:
      'Tus respuestas son las de **ganar siempre que un montón ganaría por sí solo**, como con una suma o un OR. Dos montones iguales pierden juntos: Bob copia cada jugada en el otro montón.',
    sumParity:
      'Tus respuestas son las de mirar **si la suma es par o impar**. Importa cómo se reparten las piedras entre los montones.',
    pileCount:
      'Tus respuestas son las de mirar **si el número de montones es par o impar**. Sus tamaños también importan.',
    lastColumn:
      'Tus respuestas son las de **mirar si el XOR es 1, o si es impar**. Gana cualquier XOR distinto de 0.',
    somePiles:
      'Tus respuestas son las de **dejar fuera algunos montones**. Mira dónde empieza y termina el bucle de los montones, y que tome cada uno una vez.',
    noRepeats:
      'Tus respuestas son las de **contar una sola vez los montones iguales**, como hace un conjunto. Cada montón cuenta.',
    pairs:
      'Tus respuestas son las de **perder solo cuando los montones van por parejas**. También pueden anularse montones de distinto tamaño.',
    and: 'Tus respuestas son las de **usar AND en vez de XOR**. En cada columna binaria cuenta si hay un número impar de unos.',
    precedence:
      'Tus respuestas son las de **a ^ b != 0 sin paréntesis**. En C, C++ y JavaScript eso significa a ^ (b != 0). Escribe (a ^ b) != 0.',
    misere: 'Tus respuestas son las del **juego misère**. Aquí gana quien quita la última piedra.',
    xorOfSizes:
      'Tus respuestas son las del **XOR de los tamaños**, que solo decide el Nim. Usa el valor de Grundy de cada montón: el menor número que no es el valor de un montón a una jugada. Tomar **el mayor valor más uno** también da los tamaños.',
    xorOfWins:
      'Tus respuestas son las de **contar los montones que ganarían por sí solos**. Dos de ellos se anulan solo si sus valores de Grundy son iguales, así que no basta saber true o false de un montón.',
    everyPile:
      'Tus respuestas son las de **exigir que cada montón gane por sí solo**. Calcula el valor de Grundy de cada montón, y combínalos.',
    oneHeap:
      'Tus respuestas son las de **juntar todas las piedras en un montón**. Una jugada quita de un solo montón.',
  },
  pilesAdvice: {
    missing:
      'Escribe una función con ese nombre que reciba la lista de montones, suelta o en una clase Solution.',
    uncallable:
      'Debe recibir solo la lista, y estar suelta o ser un método público de la clase Solution. La lista es int[] en Java, vector<int>& en C++, e int* piles, int pilesSize en C.',
    selfless: 'El primer parámetro de un método es el objeto: def {functionName}(self, piles).',
    bounds:
      'Un índice se sale de su tabla. Hace falta una casilla para el 0 y otra para el montón mayor, esté donde esté en la lista. Una tabla de los valores vistos necesita sitio para el valor mayor.',
    silent:
      'Un programa debe leer el número de montones y luego los montones, e imprimir true o false.',
    deep: 'La recursión es demasiado profunda. Halla un valor para cada montón por separado, en una tabla que se rellena desde los pequeños: un bucle no necesita pila.',
    memory: 'Basta un valor por cada tamaño de montón. Busca algo que crezca sin fin.',
    slow: 'Calcula cada posición una sola vez, con una caché o una tabla. Con montones grandes hay demasiadas posiciones incluso para eso: halla un valor para cada montón por separado, y combínalos. Busca también un bucle infinito.',
  },
  exercise: {
    oneToThree: 'Quita de 1 a 3',
    divisors: 'Quita un divisor',
    squares: 'Quita un cuadrado',
    nim: 'Nim',
    squarePiles: 'Varios montones',
    squarePilesNote: 'Valores de Grundy',
    cousin: 'Una variante',
    cousinNote: 'Otras reglas',
    passed: 'Superado',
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
    wins: 'Gana',
    loses: 'Pierde',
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
};
