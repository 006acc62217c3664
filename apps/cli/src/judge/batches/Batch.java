package batch;
import java.io.*;
import java.lang.reflect.*;
import java.net.*;
public class Batch {
  static long steps, fuel;
  static class Exit extends Error {}
  public static boolean step() { if (++steps > fuel) throw new Error(); return true; }
  public static void exit(int status) { throw status == 0 ? new Exit() : new Error(); }
  // IO.readln would keep the first candidate's stream.
  static BufferedReader lines;
  public static String readln(String... prompt) {
    System.out.print(String.join("", prompt));
    try { return lines.readLine(); } catch (IOException error) { throw new Error(error); }
  }
  // Since Java 25, main need not be public or static, or take arguments.
  static void start(Class<?> program) throws Exception {
    Method main;
    try { main = program.getDeclaredMethod("main", String[].class); }
    catch (NoSuchMethodException error) { main = program.getDeclaredMethod("main"); }
    main.setAccessible(true);
    Object self = null;
    if (!Modifier.isStatic(main.getModifiers())) {
      Constructor<?> constructor = program.getDeclaredConstructor();
      constructor.setAccessible(true);
      self = constructor.newInstance();
    }
    main.invoke(self, main.getParameterCount() == 0 ? new Object[0] : new Object[] { new String[0] });
  }
  public static void main(String[] words) throws Exception {
    ByteArrayOutputStream given = new ByteArrayOutputStream();
    for (int next; (next = System.in.read()) >= 0; ) given.write(next);
    byte[] input = given.toByteArray();
    PrintStream out = System.out;
    fuel = Long.parseLong(words[2]);
    final int most = Integer.parseInt(words[3]);
    for (int i = 4; i < words.length; i++) {
      ByteArrayOutputStream output = new ByteArrayOutputStream() {
        public void write(byte[] bytes, int from, int length) { if (count > most) throw new Error(); super.write(bytes, from, length); }
      };
      System.setIn(new ByteArrayInputStream(input));
      System.setOut(new PrintStream(output, false, "UTF-8"));
      steps = 0;
      lines = new BufferedReader(new InputStreamReader(System.in));
      boolean isWell = true;
      try (URLClassLoader loader = new URLClassLoader(new URL[] { new File(words[1]).toURI().toURL() })) {
        start(loader.loadClass("candidate" + words[i] + "." + words[0]));
      } catch (Throwable error) {
        isWell = error.getCause() instanceof Exit;
      }
      isWell &= output.size() <= most;
      if (isWell) output.writeTo(out);
      out.print("\036" + words[i] + (isWell ? " 1 " : " 0 ") + steps + "\037");
      out.flush();
    }
  }
}
