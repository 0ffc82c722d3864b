/* The stand-in's link with the test that runs it: a control file of `name number` lines, and a log of broken rules. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "stand-in.h"

#define MAX_ENTRIES 32

static struct {
  char name[64];
  long value;
} entries[MAX_ENTRIES];
static int entryCount;

static FILE *open_named_by(const char *variable, const char *mode) {
  const char *path = getenv(variable);
  return path ? fopen(path, mode) : NULL;
}

void read_control(void) {
  entryCount = 0;
  FILE *file = open_named_by("MVS_STAND_IN_CONTROL", "r");
  if (!file) return;
  while (entryCount < MAX_ENTRIES && fscanf(file, "%63s %ld", entries[entryCount].name, &entries[entryCount].value) == 2)
    entryCount++;
  fclose(file);
  if (control("crash")) {
    signal(SIGSEGV, SIG_DFL);
    raise(SIGSEGV);
  }
}

long control(const char *name) {
  for (int index = 0; index < entryCount; index++)
    if (!strcmp(entries[index].name, name)) return entries[index].value;
  return 0;
}

/* Logged as well as returned, because a driver ignores some statuses. */
int violation(const char *function, const char *rule, int status) {
  FILE *log = open_named_by("MVS_STAND_IN_LOG", "a");
  if (log) {
    fprintf(log, "%s: %s\n", function, rule);
    fclose(log);
  }
  return status;
}
