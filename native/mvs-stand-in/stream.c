/* Frames fall due by the clock and wait in a bounded queue. They are drawn only when fetched, so no thread is needed. */
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include "stand-in.h"

#define MAX_NODES 64
#define LINK_BYTES_PER_SECOND 380e6
#define USB2_BYTES_PER_SECOND 35e6
#define CONTROL_POLL_SECONDS 0.02
#define SPOILT_BYTES 256

typedef struct {
  uint32_t number;
  long x, y;
} Frame;

static Frame queue[MAX_NODES], next;
static uint32_t nodeCount = 1, oldest, queued;
static uint8_t *pixels;
static bool lent, triggered;
static double dueSeconds;
static long seenPulses;

static double now_seconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec + now.tv_nsec / 1e9;
}

static double period_seconds(void) {
  double linkSeconds = control("usb2") ? node_value("PayloadSize") / USB2_BYTES_PER_SECOND : 0;
  return fmax(1 / node_value("ResultingFrameRate"), linkSeconds);
}

static void expose(void) {
  if (queued + lent < nodeCount) queue[(oldest + queued++) % MAX_NODES] = next;
  next.number = next.number + 1 == control("restartNumbersAt") ? 0 : next.number + 1;
  next.x += control("stepXPx");
  next.y += control("stepYPx");
}

static void catch_up(void) {
  bool freeRunning = !node_value("TriggerMode"), sending = !control("stalled") && !device.overloaded;
  if (node_value("AcquisitionMode") != 2 && next.number > 0) return;
  for (double now = now_seconds(); (freeRunning || triggered) && dueSeconds <= now; dueSeconds += period_seconds()) {
    if (sending) expose();
    triggered = false;
  }
  bool onLine0 = !freeRunning && node_value("TriggerSource") == 0 && node_value("TriggerActivation") == 0;
  for (; seenPulses < control("line0Pulses"); seenPulses++)
    if (onLine0 && sending) expose();
}

/* A trigger that comes while the sensor is busy is ignored, and leaves no gap in the frame numbers. */
void trigger_frame(void) {
  catch_up();
  if (triggered) return;
  triggered = true;
  dueSeconds = now_seconds() + period_seconds();
}

EXPORT int MV_CC_SetImageNodeNum(void *handle, uint32_t count) {
  ENTER(handle, OPEN);
  if (device.stage == GRABBING) return violation(__func__, "called while grabbing", MV_E_CALLORDER);
  if (count < 1 || count > MAX_NODES) return violation(__func__, "count out of range", MV_E_PARAMETER);
  nodeCount = count;
  return 0;
}

EXPORT int MV_CC_StartGrabbing(void *handle) {
  ENTER(handle, OPEN);
  if (device.stage == GRABBING) return violation(__func__, "already grabbing", MV_E_CALLORDER);
  device.overloaded |= node_value("PayloadSize") * node_value("ResultingFrameRate") > LINK_BYTES_PER_SECOND;
  device.stage = GRABBING;
  pixels = malloc(node_value("PayloadSize"));
  load_picture();
  next.number = queued = 0;
  triggered = false;
  seenPulses = control("line0Pulses");
  dueSeconds = now_seconds() + period_seconds();
  return 0;
}

void stop_stream(void) {
  if (lent) violation("MV_CC_StopGrabbing", "a buffer was never freed", 0);
  lent = false;
  free(pixels);
}

static int wait_for_frame(uint32_t timeoutMs) {
  double deadline = now_seconds() + timeoutMs / 1e3;
  for (catch_up(); !queued; catch_up()) {
    double now = now_seconds(), wait = fmin(deadline - now, CONTROL_POLL_SECONDS);
    if (wait <= 0) return MV_E_NODATA;
    if (triggered || !node_value("TriggerMode")) wait = fmax(0, fmin(wait, dueSeconds - now));
    nanosleep(&(struct timespec){.tv_nsec = wait * 1e9}, NULL);
    observe_cable();
    if (device.lost) return MV_E_NODATA;
  }
  return 0;
}

/* Stricter than the real library, which lends as many buffers at once as it has nodes. */
EXPORT int MV_CC_GetImageBuffer(void *handle, MV_FRAME_OUT *out, uint32_t timeoutMs) {
  ENTER(handle, GRABBING);
  if (lent) return violation(__func__, "the last buffer was not freed", MV_E_NOOUTBUF);
  if (wait_for_frame(timeoutMs)) return MV_E_NODATA;
  Frame frame = queue[oldest];
  oldest = (oldest + 1) % MAX_NODES;
  queued--;
  lent = true;
  draw_picture(pixels, frame.x, frame.y);
  bool incomplete = control("incompleteEvery") && (frame.number + 1) % control("incompleteEvery") == 0;
  *out = (MV_FRAME_OUT){pixels,
                        {.nWidth = node_value("Width"),
                         .nHeight = node_value("Height"),
                         .enPixelType = node_value("PixelFormat"),
                         .nFrameNum = frame.number,
                         .nFrameLen = node_value("PayloadSize") / (incomplete ? 2 : 1)}};
  return 0;
}

EXPORT int MV_CC_FreeImageBuffer(void *handle, MV_FRAME_OUT *out) {
  if (!lent || out->pBufAddr != pixels) return violation(__func__, "not a lent buffer", MV_E_PARAMETER);
  lent = false;
  /* Whoever copies after freeing gets the wrong pixels. */
  memset(pixels, 0xEE, SPOILT_BYTES);
  return enter(__func__, handle, GRABBING);
}
