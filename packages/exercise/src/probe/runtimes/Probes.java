// What a probed Java program calls. The events are described in ../events.ts.
// It follows the program in one file, so it imports nothing.
final class Carpet_ {
  static final int SIDE = CARPET_SIDE, QUIET = CARPET_QUIET;
  static final java.io.PrintStream EVENTS = System.out;
  /** The program's output. Closing it leaves the events a way out. */
  static final java.io.PrintStream OUT = new java.io.PrintStream(EVENTS) {
    public void close() { setError(); out = null; }
  };
  static final java.util.Map<Object, Integer> ids = new java.util.IdentityHashMap<>();
  static final java.util.Map<Integer, String> lists = new java.util.HashMap<>();
  static final Long[][] kept = new Long[CARPET_DEPTH + 2][CARPET_KEPT];
  static int steps, quiet, untold, depth, keptCount;
  static final int[] outerCounts = new int[CARPET_DEPTH + 2];

  static java.io.PrintStream out(java.io.PrintStream given) { return given == EVENTS ? OUT : given; }

  static final int DYE = Integer.parseInt(System.getenv().getOrDefault("CARPET_DYE", "0"));
  static final int[] moments = new int[CARPET_LITERALS], numbers = new int[CARPET_LITERALS];
  static int moment = 1, evaluations;

  static char dye(int index, char cell) {
    if (moments[index] != moment) {
      moments[index] = moment;
      numbers[index] = evaluations++;
      send("\"literal\"," + index);
    }
    if (DYE == 0 || cell == '\n' || cell != CARPET_FILLED && DYE % 2 == 1) return cell;
    return CARPET_DYES.charAt(numbers[index] / (DYE / 2) % CARPET_BASE + (cell == CARPET_FILLED ? 0 : CARPET_BASE));
  }

  static String dye(int index, String literal) {
    char[] cells = literal.toCharArray();
    for (int i = 0; i < cells.length; i++) cells[i] = dye(index, cells[i]);
    return DYE == 0 ? literal : new String(cells);
  }

  static void send(String event) {
    if (DYE > 0) return;
    EVENTS.print("\036[" + event + "]\037");
    EVENTS.flush();
  }

  static void cut(String reason) {
    send("\"cut\",\"" + reason + "\"");
    Runtime.getRuntime().halt(0);
  }

  static String quoted(CharSequence text, int most) {
    StringBuilder json = new StringBuilder("\"");
    for (int i = 0; i < Math.min(text.length(), most); i++) {
      char c = text.charAt(i);
      if (c >= ' ' && c < 127 && c != '"' && c != '\\') json.append(c);
      else json.append("\\").append('u').append(Integer.toHexString(0x10000 + c).substring(1));
    }
    return json.append('"').toString();
  }

  static String told(Object value, int level) {
    if (value == null) return "{\"is\":\"null\"}";
    if (value instanceof String || value instanceof Character) return quoted(value.toString(), SIDE * SIDE);
    if (value instanceof Double || value instanceof Float) return "{\"is\":\"" + value + "\"}";
    if (value instanceof Number || value instanceof Boolean) return value.toString();
    // So that what a writer holds is credited to the step that wrote it.
    if (value instanceof java.io.Flushable)
      try { ((java.io.Flushable) value).flush(); } catch (java.io.IOException closed) {}
    if (level > 1) return "null";
    int most = level > 0 ? SIDE : SIDE * SIDE;
    String items;
    if (value instanceof CharSequence) items = quoted((CharSequence) value, most);
    else if (value instanceof char[]) items = quoted(java.nio.CharBuffer.wrap((char[]) value), most);
    else if (value.getClass().isArray() || value instanceof java.util.List) {
      java.util.List<?> list = value instanceof java.util.List ? (java.util.List<?>) value : null;
      int count = Math.min(most, list != null ? list.size() : java.lang.reflect.Array.getLength(value));
      java.util.StringJoiner all = new java.util.StringJoiner(",", "[", "]");
      for (int i = 0; i < count; i++) {
        String item = told(list != null ? list.get(i) : java.lang.reflect.Array.get(value, i), level + 1);
        if (item.startsWith("[")) count = Math.min(count, SIDE);
        all.add(item);
      }
      items = all.toString();
    } else return "null";
    if (!ids.containsKey(value)) ids.put(value, ids.size());
    int id = ids.get(value);
    if (!items.equals(lists.put(id, items))) send("\"list\"," + id + "," + items);
    return "[" + id + "]";
  }

  static void line(int number, int isPlain) {
    quiet = isPlain > 0 ? quiet + 1 : 0;
    untold = number;
    if (quiet > CARPET_IDLE) cut("idle");
    if (quiet > QUIET) return;
    if (++steps > CARPET_STEPS) cut("steps");
    moment++;
    send("\"line\"," + number);
  }

  static int keep(int slot, int index) {
    kept[depth][slot] = (long) index;
    keptCount = Math.max(keptCount, slot + 1);
    return index;
  }

  static void look(int site, Object[] values) {
    Long[] indexes = java.util.Arrays.copyOf(kept[depth], keptCount);
    java.util.Arrays.fill(kept[depth], 0, keptCount, null);
    keptCount = 0;
    if (quiet > QUIET) {
      if (indexes.length == 0 || indexes[0] == null) return;
      quiet = QUIET + 1;
      boolean isPair = indexes.length > 1 && indexes[1] != null;
      if (isPair ? Math.max(indexes[0], indexes[1]) >= SIDE : indexes[0] >= SIDE * SIDE) return;
      line(untold, 0);
    }
    java.util.StringJoiner all = new java.util.StringJoiner(",", "[", "]");
    for (Object value : values) all.add(told(value, 0));
    send("\"look\"," + site + "," + java.util.Arrays.toString(indexes) + "," + all);
  }

  static void call(int routine) {
    outerCounts[depth] = keptCount;
    if (++depth > CARPET_DEPTH) cut("depth");
    keptCount = quiet = 0;
    moment++;
    send("\"call\"," + routine);
  }

  static void result(Object value) { send("\"result\"," + told(value, 0)); }

  static void fail() { send("\"throw\""); }

  static void leave() {
    keptCount = outerCounts[--depth];
    quiet = 0;
    moment++;
    send("\"leave\"");
  }
}
