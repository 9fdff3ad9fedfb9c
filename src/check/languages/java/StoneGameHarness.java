// Usage: StoneGameHarness MODE SOURCE CLASSES FUNCTION PARAMETER [CASES]  The replies are described in asking/replies.js.
import java.io.File;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

public class StoneGameHarness {
  static final long STACK = 128L << 20;
  static final PrintStream OUT = System.out;
  static final Pattern WHOLE = Pattern.compile("-?\\d+(\\.0)?");
  static final Pattern SPACES = Pattern.compile("\\s+");

  static void tell(String kind, int line, String text) {
    System.out.flush();
    OUT.print("\036stone-game " + kind + " " + line + " " + SPACES.matcher(text).replaceAll(" ") + "\n");
    OUT.flush();
  }

  /** The learner's classes, Solution first. */
  static List<Class<?>> classesIn(Path folder) throws Exception {
    Path[] files = Files.walk(folder).sorted().toArray(Path[]::new);
    Arrays.sort(files, Comparator.comparing(file -> !file.endsWith("Solution.class")));
    List<Class<?>> classes = new ArrayList<>();
    for (Path file : files) {
      String path = folder.relativize(file).toString().replace(File.separatorChar, '.');
      if (!path.endsWith(".class") || path.startsWith("StoneGameHarness")) continue;
      String name = path.substring(0, path.length() - ".class".length());
      classes.add(Class.forName(name, false, StoneGameHarness.class.getClassLoader()));
    }
    return classes;
  }

  /** A method, and the class to call it on, which may have inherited it. */
  static class Target {
    Class<?> owner;
    Method method;

    /** A judge makes a new Solution for each case. */
    Object call(Object... arguments) throws Exception {
      if (Modifier.isStatic(method.getModifiers())) return method.invoke(null, arguments);
      Constructor<?> constructor = owner.getDeclaredConstructor();
      constructor.setAccessible(true);
      return method.invoke(constructor.newInstance(), arguments);
    }
  }

  static Target find(List<Class<?>> classes, String name, Predicate<Class<?>[]> takes) {
    for (Class<?> owner : classes)
      for (Class<?> type = owner; classes.contains(type); type = type.getSuperclass())
        for (Method method : type.getDeclaredMethods()) {
          boolean isCallable =
              Modifier.isStatic(method.getModifiers()) || !Modifier.isAbstract(owner.getModifiers());
          if (isCallable && method.getName().equals(name) && takes.test(method.getParameterTypes())) {
            Target target = new Target();
            target.owner = owner;
            target.method = method;
            method.setAccessible(true);
            return target;
          }
        }
    return null;
  }

  /** From Java 25, main needs no parameter. */
  static void runProgram(List<Class<?>> classes) throws Exception {
    Target classic = find(classes, "main", types -> types.length == 1);
    Target compact = find(classes, "main", types -> types.length == 0);
    if (classic != null) classic.call((Object) new String[0]);
    else if (compact != null) compact.call();
    else tell("missing", 0, "");
  }

  static void askEach(Target function, boolean takesList, Path cases) throws Exception {
    Class.forName(function.owner.getName());
    tell("ready", 0, "");
    for (String line : Files.readAllLines(cases)) {
      int[] numbers = Arrays.stream(line.split(" ")).mapToInt(Integer::parseInt).toArray();
      long start = System.nanoTime();
      Object answer = function.call(takesList ? (Object) numbers : (Object) numbers[0]);
      double seconds = (System.nanoTime() - start) / 1e9;
      String text = answer instanceof String ? "\"" + answer + "\"" : String.valueOf(answer);
      String kind = answer instanceof Boolean ? text : WHOLE.matcher(text).matches() ? "number" : "value";
      tell(kind + "@" + seconds, 0, text);
    }
  }

  static void run(String[] args) throws Exception {
    List<Class<?>> classes = classesIn(Paths.get(args[2]));
    boolean takesList = args[4].equals("list");
    List<Class<?>> fitting =
        takesList
            ? Arrays.asList(int[].class)
            : Arrays.asList(int.class, long.class, float.class, double.class, Integer.class, Number.class, Object.class);
    Target function = find(classes, args[3], types -> types.length == 1 && fitting.contains(types[0]));
    if (args[0].equals("program")) runProgram(classes);
    else if (function == null) tell("missing", 0, "");
    else askEach(function, takesList, Paths.get(args[5]));
  }

  static void tellFailure(Throwable error, String fileName) {
    while (error.getCause() != null) error = error.getCause();
    int line = 0;
    for (StackTraceElement frame : error.getStackTrace())
      if (line == 0 && fileName.equals(frame.getFileName())) line = frame.getLineNumber();
    if (error instanceof StackOverflowError) tell("stack", line, "");
    else if (error instanceof OutOfMemoryError) tell("memory", line, "");
    else tell("exception", line, error.toString());
  }

  public static void main(String[] args) {
    Runnable work = () -> {
      try {
        run(args);
      } catch (Throwable error) {
        tellFailure(error, new File(args[1]).getName());
      }
    };
    new Thread(null, work, "solution", STACK).start();
  }
}
