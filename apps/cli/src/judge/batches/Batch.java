package batch;
import java.io.*;
import java.net.*;
public class Batch {
  static long steps, fuel;
  static class Exit extends Error {}
  public static boolean step() { if (++steps > fuel) throw new Error(); return true; }
  public static void exit(int status) { throw status == 0 ? new Exit() : new Error(); }
  public static void main(String[] words) throws Exception {
    byte[] input = new BufferedReader(new InputStreamReader(System.in)).readLine().concat("\n").getBytes();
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
      boolean isWell = true;
      try (URLClassLoader loader = new URLClassLoader(new URL[] { new File(words[1]).toURI().toURL() })) {
        java.lang.reflect.Method main = loader.loadClass("candidate" + words[i] + "." + words[0]).getMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) new String[0]);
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
