//! `--help` and the manual page.

messages! {
    about()
        "See recursion and backtracking at work, on the Tower of Hanoi and the Knight's Tour"
        | "La recursión y la vuelta atrás en acción, con las Torres de Hanói y el Salto del caballo";
    about_hanoi() "Watch the Tower of Hanoi, or print its moves" | "Ver las Torres de Hanói, o imprimir sus movimientos";
    about_knight() "Watch the Knight's Tour, or print a tour" | "Ver el Salto del caballo, o imprimir un recorrido";
    about_check() "Judge the solutions that other programs print" | "Corregir las soluciones que imprimen otros programas";
    about_check_hanoi() "Judge lists of Hanoi moves" | "Corregir listas de movimientos de Hanói";
    about_check_knight() "Judge knight's tours" | "Corregir recorridos del caballo";
    about_completions() "Print a completion script for a shell" | "Imprimir el autocompletado para un intérprete de órdenes";
    about_man() "Print the manual page" | "Imprimir la página de manual";

    about_discs() "The number of discs, from 1 to 64" | "El número de discos, de 1 a 64";
    about_discs_or_five() "The number of discs, from 1 to 64 (default: 5)" | "El número de discos, de 1 a 64 (por defecto: 5)";
    about_start_position()
        "Where the discs begin: a peg, or the peg of each disc, smallest first, as in BBA (default: A)"
        | "Dónde empiezan los discos: una varilla, o la de cada disco, de menor a mayor, como BBA (por defecto: A)";
    about_goal() "Where they must end (default: C)" | "Dónde deben acabar (por defecto: C)";
    about_size() "8, or 3x4 for 3 rows and 4 columns" | "8, o 3x4 para 3 filas y 4 columnas";
    about_size_or_five()
        "8, or 3x4 for 3 rows and 4 columns (default: 5, by backtrack)"
        | "8, o 3x4 para 3 filas y 4 columnas (por defecto: 5, con backtrack)";
    about_start_square()
        "ROW,COL from the top left, or chess notation such as e4 (default: 1,1)"
        | "FILA,COLUMNA desde arriba a la izquierda, o notación de ajedrez como e4 (por defecto: 1,1)";
    about_required_start() "Where a tour must start (default: anywhere)" | "Dónde debe empezar el recorrido (por defecto: da igual)";
    about_solver(solvers)
        "{solvers} (default with a size: auto)"
        | "{solvers} (por defecto, si hay tamaño: auto)";
    about_closed() "The tour must end a jump from its start" | "El recorrido debe acabar a un salto de la salida";
    about_search_anyway() "Search even where no tour can exist" | "Buscar aunque no pueda haber recorrido";
    about_at()
        "Open at this step, or print up to it: 1000, 1e6, 2^63, 50%"
        | "Abrir en este paso, o imprimir hasta él: 1000, 1e6, 2^63, 50%";
    about_speed() "Steps a second" | "Pasos por segundo";
    about_autoplay() "Start playing at once" | "Empezar a reproducir de inmediato";
    about_by_hand() "Start in play by hand" | "Empezar jugando a mano";
    about_replay()
        "Show a file's moves instead of a solver's; - is standard input"
        | "Mostrar los movimientos de un archivo; - es la entrada estándar";
    about_print()
        "Print instead of opening the screen; implied by --format, a pipe or a redirection"
        | "Imprimir en vez de abrir la pantalla; implícito con --format, una tubería o una redirección";
    about_format()
        "moves, board, json or svg (default: moves for Hanoi, board for the knight)"
        | "moves, board, json o svg (por defecto: moves en Hanói, board con el caballo)";
    about_quiet() "No summary and no progress on standard error" | "Sin resumen ni progreso en la salida de errores";
    about_files() "The files to judge (default: standard input)" | "Los archivos que corregir (por defecto: la entrada estándar)";
    about_optimal() "Fail a solution that has moves to spare" | "No aceptar soluciones con movimientos de más";
    about_check_format() "Sentences, or one JSON object a line" | "Frases, o un objeto JSON por línea";
    about_shell() "bash, elvish, fish, powershell or zsh" | "bash, elvish, fish, powershell o zsh";
    about_lang() "English or Spanish (default: from the locale)" | "Inglés o español (por defecto: el del sistema)";
    about_theme() "Dark, or light for a projector (default: dark; SVG: light)" | "Oscuro, o claro para proyectar (por defecto: oscuro; en SVG, claro)";
    about_color() "auto, truecolor, 256, 16 or never" | "auto, truecolor, 256, 16 o never";
    about_ascii() "Write nothing but ASCII" | "Escribir solo caracteres ASCII";
    about_help() "Print help" | "Mostrar la ayuda";
    about_version() "Print the version" | "Mostrar la versión";

    heading_name() "NAME" | "NOMBRE";
    heading_usage() "Usage" | "Uso";
    heading_commands() "Commands" | "Órdenes";
    heading_arguments() "Arguments" | "Argumentos";
    heading_options() "Options" | "Opciones";
    heading_everywhere() "Everywhere" | "En todas las órdenes";
    heading_examples() "Examples" | "Ejemplos";
    name_command() "COMMAND" | "ORDEN";
    name_discs() "DISCS" | "DISCOS";
    name_position() "POSITION" | "POSICIÓN";
    name_size() "SIZE" | "TAMAÑO";
    name_square() "SQUARE" | "CASILLA";
    name_solver() "NAME" | "NOMBRE";
    name_step() "STEP" | "PASO";
    name_file() "FILE" | "ARCHIVO";
    name_format() "FORMAT" | "FORMATO";
    name_colours() "COLOURS" | "COLORES";
    name_shell() "SHELL" | "INTÉRPRETE";

    examples()
"  knightower                          # the screen, on Hanoi; ? lists the keys
  knightower knight 3x4 --solver backtrack
  knightower knight 8 --closed --print
  knightower hanoi 4 | knightower check hanoi 4" |
"  knightower                          # la pantalla; ? muestra las teclas
  knightower knight 3x4 --solver backtrack
  knightower knight 8 --closed --print
  knightower hanoi 4 | knightower check hanoi 4";
    examples_hanoi()
"  knightower hanoi 8 --autoplay --speed 10
  knightower hanoi 64 --at 2^63       # halfway to the end of the world
  knightower hanoi --start BBA --goal AAB --print" |
"  knightower hanoi 8 --autoplay --speed 10
  knightower hanoi 64 --at 2^63       # a medio camino del fin del mundo
  knightower hanoi --start BBA --goal AAB --print";
    examples_knight()
"  knightower knight 8 --start e4 --solver warnsdorff
  knightower knight 5 --start 1,2     # why there is no tour
  knightower knight 8 --format svg > tour.svg" |
"  knightower knight 8 --start e4 --solver warnsdorff
  knightower knight 5 --start 1,2     # por qué no hay recorrido
  knightower knight 8 --format svg > recorrido.svg";
    examples_check()
"  python hanoi.py | knightower check hanoi 4
  knightower check knight 8 submissions/*.txt" |
"  python hanoi.py | knightower check hanoi 4
  knightower check knight 8 entregas/*.txt";
    exit_codes()
        "Exit codes: 0 done; 1 no tour, or a wrong solution; 2 bad arguments, unreadable input or a failed write."
        | "Códigos de salida: 0 hecho; 1 no hay recorrido, o la solución es incorrecta; 2 argumentos incorrectos, entrada ilegible o fallo de escritura.";
}
