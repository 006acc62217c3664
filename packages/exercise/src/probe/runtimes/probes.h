/* What a probed C or C++ program calls. The events are described in ../events.ts.
   It comes before the program, so it includes only stdio.h, and all its names start with carpet_. */
#include <stdio.h>

#define carpet_most(level) ((level) ? CARPET_SIDE : CARPET_SIDE * CARPET_SIDE)
#ifdef __cplusplus
void carpet_flush();
#else
#define carpet_flush()
#endif

/* The library's own, under another name, since stdlib.h would take names that the program may use. */
#define carpet_quote(text) #text
#define carpet_label(prefix, name) carpet_quote(prefix) name
void carpet_exit(int) __asm__(carpet_label(__USER_LABEL_PREFIX__, "exit"));
char *carpet_getenv(const char *) __asm__(carpet_label(__USER_LABEL_PREFIX__, "getenv"));

static long carpet_dyeing(void) {
  static long dye = -1;
  const char *text = dye < 0 ? carpet_getenv("CARPET_DYE") : 0;
  if (dye < 0) for (dye = 0; text && *text; text++) dye = dye * 10 + *text - '0';
  return dye;
}

/* The event that is being made. A list's own event is made after it, sent, and taken off again. */
static char carpet_text[1 << 21];
static long carpet_length, carpet_steps, carpet_quiet, carpet_untold, carpet_depth, carpet_moment = 1;
static struct { long at[CARPET_KEPT]; unsigned long isSet; } carpet_kept[CARPET_DEPTH + 2];

static void carpet_put(const char *text) {
  while (*text && carpet_length < (long) sizeof carpet_text - 1) carpet_text[carpet_length++] = *text++;
}

static void carpet_number(const char *format, double number) {
  char text[48];
  snprintf(text, sizeof text, number - number == 0 ? format : "null", number);
  carpet_put(text);
}

static void carpet_quoted(const char *text, long count) {
  long i;
  carpet_put("\"");
  for (i = 0; i < count; i++) {
    unsigned char c = text[i];
    char one[7] = {text[i], 0};
    if (c < ' ' || c == '"' || c == '\\') {
      __builtin_memcpy(one, "\\u00", 4);
      one[4] = '0' + c / 16;
      one[5] = "0123456789abcdef"[c % 16];
    }
    carpet_put(one);
  }
  carpet_put("\"");
}

static void carpet_send(long from) {
  if (!carpet_dyeing()) {
    carpet_flush();
    fputs("\036[", stdout);
    fwrite(carpet_text + from, 1, carpet_length - from, stdout);
    fputs("]\037", stdout);
    fflush(stdout);
  }
  carpet_length = from;
}

static void carpet_tell(const char *format, double number) {
  carpet_number(format, number);
  carpet_send(0);
}

static void carpet_cut(const char *event) {
  carpet_tell(event, 0);
  carpet_exit(0);
}

static char carpet_dye_one(int index, char cell) {
  static long moments[CARPET_LITERALS], numbers[CARPET_LITERALS], evaluations;
  long dye = carpet_dyeing();
  if (moments[index] != carpet_moment) {
    moments[index] = carpet_moment;
    numbers[index] = evaluations++;
    carpet_tell("\"literal\",%.0f", index);
  }
  if (!dye || (cell != CARPET_FILLED && (cell != CARPET_EMPTY || dye % 2))) return cell;
  return CARPET_DYES[numbers[index] / (dye / 2) % CARPET_BASE + (cell == CARPET_FILLED ? 0 : CARPET_BASE)];
}

static char *carpet_dye(int index, const char *literal) {
  long i, length = __builtin_strlen(literal);
  char *copy;
  carpet_dye_one(index, 0);
  if (!carpet_dyeing()) return (char *) literal;
  copy = (char *) __builtin_malloc(length + 1);
  for (i = 0; i <= length; i++) copy[i] = carpet_dye_one(index, literal[i]);
  return copy;
}

static void carpet_line(int number, int isPlain) {
  carpet_quiet = isPlain ? carpet_quiet + 1 : 0;
  carpet_untold = number;
  if (carpet_quiet > CARPET_IDLE) carpet_cut("\"cut\",\"idle\"");
  if (carpet_quiet > CARPET_QUIET) return;
  if (++carpet_steps > CARPET_STEPS) carpet_cut("\"cut\",\"steps\"");
  carpet_moment++;
  carpet_tell("\"line\",%.0f", number);
}

static long carpet_keep(int slot, long index) {
  carpet_kept[carpet_depth].isSet |= 1ul << slot;
  return carpet_kept[carpet_depth].at[slot] = index;
}

static int carpet_looks(int site) {
  long *at = carpet_kept[carpet_depth].at, slot;
  unsigned long isSet = carpet_kept[carpet_depth].isSet;
  carpet_kept[carpet_depth].isSet = 0;
  if (carpet_quiet > CARPET_QUIET) {
    if (!isSet) return 0;
    carpet_quiet = CARPET_QUIET + 1;
    if (isSet & 2 ? at[0] >= CARPET_SIDE || at[1] >= CARPET_SIDE : at[0] >= carpet_most(0)) return 0;
    carpet_line(carpet_untold, 0);
  }
  if (carpet_dyeing()) return 0;
  carpet_number("\"look\",%.0f,[", site);
  for (slot = 0; isSet >> slot; slot++) carpet_number(isSet >> slot & 1 ? "%.0f," : "null,", at[slot]);
  carpet_put("null],[");
  return 1;
}

static void carpet_results(void) { carpet_put("\"result\","); }

static int carpet_looked(void) {
  if (carpet_text[1] == 'l') carpet_put("null]");
  carpet_send(0);
  return 0;
}

static char carpet_call(int routine) {
  if (++carpet_depth > CARPET_DEPTH) carpet_cut("\"cut\",\"depth\"");
  carpet_kept[carpet_depth].isSet = carpet_quiet = 0;
  carpet_moment++;
  carpet_tell("\"call\",%.0f", routine);
  return 0;
}

static void carpet_leave(char *frame) {
  carpet_depth--;
  carpet_quiet = 0;
  carpet_moment++;
  carpet_tell("\"leave\"", 0);
}

/* Each list that has been told. A row of plain cells is told again when any pointer to it is used. */
#define carpet_room 4096
static struct carpet_list { const char *at; long kind, size, count; unsigned long long hash; } carpet_lists[carpet_room];
static long carpet_count;

static long carpet_opened(void) {
  long from = carpet_length;
  carpet_put("\"list\",         ,");
  return from;
}

/* Sends the list that was made since `from`, if it has changed, and puts its id in its place. */
static struct carpet_list *carpet_closed(long from, const void *at, long kind) {
  unsigned long long hash = 1;
  long id = 0, i;
  while (id < carpet_count && (carpet_lists[id].at != at || carpet_lists[id].kind != kind)) id++;
  if (id == carpet_room) carpet_cut("\"cut\",\"steps\"");
  carpet_count += id == carpet_count;
  for (i = from; i < carpet_length; i++) hash = (hash ^ carpet_text[i]) * 1099511628211ull;
  if (hash != carpet_lists[id].hash) {
    carpet_text[from + 7 + sprintf(carpet_text + from + 7, "%ld", id)] = ' ';
    carpet_send(from);
  }
  carpet_length = from;
  carpet_number("[%.0f]", id);
  carpet_lists[id].at = (const char *) at;
  carpet_lists[id].kind = kind;
  carpet_lists[id].hash = hash;
  return carpet_lists + id;
}

/* A cell's kind is 'c' for a character, 'b' a truth, 'i' a whole number, 'f' a fraction, or 0. */
static void carpet_cell(const char *at, long size, long kind) {
  if (kind == 'c') carpet_quoted(at, 1);
  else if (kind == 'b') carpet_put(*at ? "true" : "false");
  else if (kind == 'f' && size <= 8) carpet_number("%g", size == 4 ? *(const float *) at : *(const double *) at);
  else if (kind != 'i' || size > 8) carpet_put("null");
  else carpet_number("%.0f", size == 2 ? *(const short *) at : size == 4 ? *(const int *) at : (double) *(const long long *) at);
}

static void carpet_row(const char *at, long count, long size, long kind, long level) {
  long from = carpet_opened(), i;
  struct carpet_list *list;
  if (count > carpet_most(level)) count = carpet_most(level);
  if (kind == 'c') carpet_quoted(at, count);
  else {
    carpet_put("[");
    for (i = 0; i < count; i++) {
      if (i) carpet_put(",");
      carpet_cell(at + i * size, size, kind);
    }
    carpet_put("]");
  }
  list = carpet_closed(from, at, kind);
  list->size = size;
  list->count = count;
}

/* The arrays and allocations that are known. Nothing outside them is read, and none is freed. */
static struct carpet_block { const char *at; long bytes; } carpet_blocks[1 << 16];
static long carpet_known;

static struct carpet_block *carpet_block_of(const void *at) {
  long i;
  for (i = 0; i < carpet_known; i++)
    if ((size_t) ((const char *) at - carpet_blocks[i].at) < (size_t) carpet_blocks[i].bytes) return carpet_blocks + i;
  return 0;
}

static void *carpet_know(const void *at, long bytes) {
  if (at && carpet_known < 1 << 16) {
    carpet_blocks[carpet_known].at = (const char *) at;
    carpet_blocks[carpet_known++].bytes = bytes;
  }
  return (void *) at;
}

static void *carpet_malloc(size_t bytes) { return carpet_know(__builtin_malloc(bytes), bytes); }
static void *carpet_calloc(size_t count, size_t size) { return carpet_know(__builtin_calloc(count, size), count * size); }
static void carpet_free(void *at) {}
static void *carpet_realloc(void *at, size_t bytes) {
  struct carpet_block *old = carpet_block_of(at);
  if (old) old->bytes = 0;
  return carpet_know(__builtin_realloc(at, bytes), bytes);
}

/* How many items lie at an array, which has `bytes`, or behind a pointer, which has 0. */
static long carpet_items(const char *at, long bytes, long size) {
  struct carpet_block *block = carpet_block_of(at);
  long id, length = carpet_length;
  if (bytes && !(block && block->at + block->bytes >= at + bytes)) carpet_know(at, bytes);
  if (bytes || !block) return bytes / size;
  for (id = 0; id < carpet_count; id++) {
    struct carpet_list list = carpet_lists[id];
    if (list.size && (size_t) (list.at - block->at) < (size_t) block->bytes) carpet_row(list.at, list.count, list.size, list.kind, 0);
    carpet_length = length;
  }
  return (block->at + block->bytes - at) / size;
}

/* A pointer into the middle of a row is no list of its own. */
static void carpet_line_of(const char *at, long bytes, long size, long kind, long level) {
  long count = kind ? carpet_items(at, bytes, size) : 0, id, isStart = bytes || (count && carpet_block_of(at)->at == at);
  for (id = 0; id < carpet_count && count && !isStart; id++)
    if (carpet_lists[id].at == at && carpet_lists[id].kind == kind) isStart = count = carpet_lists[id].count;
  if (count && isStart) carpet_row(at, count, size, kind, level);
  else carpet_put("null");
}

/* `rowBytes` is 0 if the rows are pointers. */
static void carpet_grid(const char *at, long bytes, long rowBytes, long size, long kind) {
  long count = kind ? carpet_items(at, bytes, rowBytes ? rowBytes : sizeof at) : 0, from, y;
  if (!count) return carpet_put("null");
  from = carpet_opened();
  carpet_put("[");
  for (y = 0; y < count && y < CARPET_SIDE; y++) {
    if (y) carpet_put(",");
    carpet_line_of(rowBytes ? at + y * rowBytes : ((const char *const *) at)[y], rowBytes, size, kind, 1);
  }
  carpet_put("]");
  carpet_closed(from, at, 'g');
}

#ifndef __cplusplus
#define carpet_class(x) __builtin_classify_type(x)
#define carpet_kind(x) (__builtin_types_compatible_p(__typeof__(x), _Bool) ? 'b' \
  : carpet_class(x) == 8 ? 'f' : carpet_class(x) < 1 || carpet_class(x) > 4 ? 0 : sizeof(x) == 1 ? 'c' : 'i')
#define carpet_bytes(x) (__builtin_types_compatible_p(__typeof__(x), __typeof__(&(x)[0])) ? 0 : (long) sizeof(x))
#define carpet_tell0(x) __extension__({ __typeof__((0, x)) carpet_copy = x; carpet_cell((const char *) &carpet_copy, sizeof carpet_copy, carpet_kind(carpet_copy)); })
#define carpet_tell1(x) carpet_line_of((const char *) x, carpet_bytes(x), sizeof x[0], carpet_kind(x[0]), 0)
#define carpet_tell2(x) carpet_grid((const char *) x, carpet_bytes(x), carpet_bytes(x[0]), sizeof x[0][0], carpet_kind(x[0][0]))
#endif
