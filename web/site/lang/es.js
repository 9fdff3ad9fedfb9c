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
    others: '¿C, C++ o Java? Instala el paquete y ejecuta',
    unsaved: 'Este navegador no guardará tu borrador, así que cópialo antes de salir.',
    full: 'El almacenamiento de este navegador está lleno y tu borrador no se ha guardado, así que cópialo antes de salir.',
    earlier: 'Borradores anteriores',
    earlierDraft: { one: '{time}, {count} línea', other: '{time}, {count} líneas' },
    result: 'Resultado',
    progress: 'Progreso',
  },
  task: {
    question: '**¿Gana Alice** con n piedras?',
    rules:
      'Alice y Bob juegan por turnos, y empieza Alice. En cada turno se quita un número cuadrado de piedras: 1, 4, 9, 16, etc. Quien no puede jugar pierde.',
    goal: 'Escribe **winnerSquareGame(n)**, que dice si Alice gana cuando ambos juegan lo mejor posible, para n de 1 a {limit}. Luego pulsa Revisar.',
    examples: 'Con 1 o 4 piedras gana, quitándolas todas. Con 2 tiene que quitar 1, y pierde.',
  },
  run: {
    loading: 'Cargando Python…',
    loadingNote: 'Ocupa unos {megabytes} MB y viene de este sitio.',
    checking: 'Revisando…',
    case: 'Va por n = {n}.',
    stopped: '**Detenido.** Tu código está como lo dejaste.',
    interrupted: '**La página se cerró durante la última revisión.**',
    interruptedNote:
      'Puede que tu código agotara la memoria. Antes de volver a revisarlo, busca algo que crezca sin fin.',
    noPython: '**Python no se puede cargar aquí.**',
    fromFile:
      'Un navegador no lo carga en una página abierta como archivo. Sirve la carpeta del sitio por HTTP.',
    absent:
      'Esta copia del sitio no tiene la carpeta python. El paquete de npm la omite por su tamaño; «make site» la genera.',
    offline: 'No se pudo descargar. Comprueba tu conexión y pulsa Revisar otra vez.',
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
  },
  note: {
    imports:
      'El juez importa {names} por ti. En cualquier otro sitio, Python necesita que lo importes.',
    includes:
      'El juez incluye e importa lo habitual. En cualquier otro sitio, el compilador necesita que lo escribas: {error}',
    lastClass: 'Hay más de una clase Solution, en las líneas {lines}. Se ha comprobado la última.',
    unguarded:
      'Este compilador no tiene AddressSanitizer, así que **un índice fuera de rango puede haber pasado inadvertido**. El juez lo rechazaría.',
  },
};
