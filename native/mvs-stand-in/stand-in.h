/* A stand-in for Hikrobot's MVS library with one camera open at a time, for tests. See test/support/mvs-stand-in.ts. */
#pragma once
#include <stddef.h>
#include "abi.h"

#define EXPORT __attribute__((visibility("default")))
#define SENSOR_WIDTH 2448
#define SENSOR_HEIGHT 2048

/* Opens an exported function that takes a handle: returns an injected failure, or refuses a call out of order. */
#define ENTER(handle, needed)                                                                                          \
  do {                                                                                                                 \
    int refusal = enter(__func__, handle, needed);                                                                     \
    if (refusal) return refusal;                                                                                       \
  } while (0)

typedef enum { DESTROYED, CREATED, OPEN, GRABBING } Stage;

typedef struct {
  Stage stage;
  bool lost, overloaded, leftStreaming;
  long failingWrites;
} Device;
extern Device device;

/* control.c */
void read_control(void);
long control(const char *name);
int violation(const char *function, const char *rule, int status);

/* device.c */
void observe_cable(void);
int enter(const char *function, void *handle, Stage needed);

/* nodes.c */
void reset_nodes(void);
double node_value(const char *name);

/* picture.c */
void load_picture(void);
void draw_picture(uint8_t *pixels, long x, long y);

/* stream.c */
void trigger_frame(void);
void stop_stream(void);
