/* The camera's GenICam nodes. Its ranges are plausible, not a datasheet's. */
#include <math.h>
#include <string.h>
#include "stand-in.h"

#define FULL_FRAME_FPS 35.18
#define GAIN_STEP_DB 0.0359
#define MISSING_NODE (SDK_VERSION >= 0x04080000 ? MV_E_GC_NODE_NOT_FOUND : MV_E_GC_GENERIC)

typedef enum { INT, FLOAT, ENUM, BOOL } Kind;
typedef enum { ANY_TIME, WHILE_STOPPED, NEVER } Writable;

typedef struct {
  const char *name;
  Kind kind;
  Writable writable;
  double value, min, max, step;
  /* The node that must be off for this one to be written. */
  const char *automatic;
  uint32_t choiceCount, choices[4];
} Node;

/* As another program might leave them: everything automatic, a small region, and waiting for a trigger. */
static const Node POWER_ON[] = {
    {"WidthMax", INT, NEVER, SENSOR_WIDTH},
    {"HeightMax", INT, NEVER, SENSOR_HEIGHT},
    {"PayloadSize", INT, NEVER},
    {"Width", INT, WHILE_STOPPED, 640, 32, .step = 8},
    {"Height", INT, WHILE_STOPPED, 480, 8, .step = 2},
    {"OffsetX", INT, WHILE_STOPPED, 64, .step = 8},
    {"OffsetY", INT, WHILE_STOPPED, 64, .step = 2},
    {"PixelFormat", ENUM, WHILE_STOPPED, Mono8, .choiceCount = 4, .choices = {Mono8, RGB8_Packed, BayerRG12, BayerRG8}},
    {"AcquisitionMode", ENUM, WHILE_STOPPED, 0, .choiceCount = 3, .choices = {0, 1, 2}},
    {"AcquisitionFrameRateEnable", BOOL, WHILE_STOPPED},
    {"AcquisitionFrameRate", FLOAT, WHILE_STOPPED, 5, 0.1f, 1000},
    {"ResultingFrameRate", FLOAT, NEVER},
    {"ExposureAuto", ENUM, ANY_TIME, 2, .choiceCount = 3, .choices = {0, 1, 2}},
    {"ExposureTime", FLOAT, ANY_TIME, 5000, 15, 9999500, 1, "ExposureAuto"},
    {"GainAuto", ENUM, ANY_TIME, 2, .choiceCount = 3, .choices = {0, 1, 2}},
    {"Gain", FLOAT, ANY_TIME, 0, 0, 16.9807f, GAIN_STEP_DB, "GainAuto"},
    {"BalanceWhiteAuto", ENUM, ANY_TIME, 1, .choiceCount = 3, .choices = {0, 1, 2}},
    {"BalanceRatioSelector", ENUM, ANY_TIME, 0, .choiceCount = 3, .choices = {0, 1, 2}},
    {"BalanceRatio", INT, ANY_TIME, 1536, 1, 4095, 1, "BalanceWhiteAuto"},
    {"BalanceRatio", INT, ANY_TIME, 1024, 1, 4095, 1, "BalanceWhiteAuto"},
    {"BalanceRatio", INT, ANY_TIME, 2048, 1, 4095, 1, "BalanceWhiteAuto"},
    {"GammaEnable", BOOL, ANY_TIME, 1},
    {"TriggerSelector", ENUM, ANY_TIME, 6, .choiceCount = 1, .choices = {6}},
    {"TriggerMode", ENUM, ANY_TIME, 1, .choiceCount = 2, .choices = {0, 1}},
    {"TriggerSource", ENUM, ANY_TIME, 2, .choiceCount = 3, .choices = {0, 2, 7}},
    {"TriggerActivation", ENUM, ANY_TIME, 1, .choiceCount = 4, .choices = {0, 1, 2, 3}},
};
#define NODE_COUNT (sizeof POWER_ON / sizeof *POWER_ON)
static Node nodes[NODE_COUNT];

static Node *find(const char *name) {
  for (Node *node = nodes; node < nodes + NODE_COUNT; node++)
    if (!strcmp(node->name, name))
      return strcmp(name, "BalanceRatio") ? node : node + (int)node_value("BalanceRatioSelector");
  return NULL;
}

double node_value(const char *name) { return find(name)->value; }

static void update_dependent_nodes(void) {
  double width = node_value("Width"), height = node_value("Height");
  find("Width")->max = SENSOR_WIDTH - node_value("OffsetX");
  find("Height")->max = SENSOR_HEIGHT - node_value("OffsetY");
  find("OffsetX")->max = SENSOR_WIDTH - width;
  find("OffsetY")->max = SENSOR_HEIGHT - height;
  find("PayloadSize")->value = width * height * ((uint32_t)node_value("PixelFormat") >> 16 & 0xFF) / 8;
  double fps = fmin(FULL_FRAME_FPS * SENSOR_HEIGHT / height, 1e6 / node_value("ExposureTime"));
  if (node_value("AcquisitionFrameRateEnable")) fps = fmin(fps, node_value("AcquisitionFrameRate"));
  find("ResultingFrameRate")->value = fps;
}

void reset_nodes(void) {
  memcpy(nodes, POWER_ON, sizeof nodes);
  Node *format = find("PixelFormat");
  if (control("bayerPixelType")) format->choices[3] = control("bayerPixelType");
  if (control("monochrome")) format->choiceCount = 1;
  update_dependent_nodes();
}

static int reach(const char *function, void *handle, const char *name, Kind kind, Node **node) {
  int refusal = enter(function, handle, OPEN);
  if (refusal) return refusal;
  bool isBalance = !strncmp(name, "Balance", 7);
  *node = find(name);
  if (!*node || (isBalance && control("monochrome"))) return MISSING_NODE;
  if ((*node)->kind != kind) return violation(name, "wrong type of getter or setter", MV_E_GC_GENERIC);
  double format = node_value("PixelFormat");
  if (isBalance && format == Mono8) return MV_E_GC_ACCESS;
  if (!strcmp(name, "GammaEnable") && format != Mono8 && format != RGB8_Packed) return MV_E_GC_ACCESS;
  return 0;
}

static bool allows(const Node *node, double value) {
  for (uint32_t index = 0; index < node->choiceCount; index++)
    if (node->choices[index] == value) return true;
  if (node->kind == ENUM || node->kind == BOOL) return node->kind == BOOL;
  return value >= node->min && value <= node->max && (node->kind == FLOAT || !fmod(value - node->min, node->step));
}

static int write_node(const char *function, void *handle, const char *name, Kind kind, double value) {
  Node *node;
  int refusal = reach(function, handle, name, kind, &node);
  if (refusal) return refusal;
  if (device.leftStreaming || device.failingWrites-- > 0) return MV_E_USB_WRITE;
  if (control(name)) return control(name);
  if (node->writable == NEVER || (node->writable == WHILE_STOPPED && device.stage == GRABBING))
    return violation(name, "not writable now", MV_E_GC_ACCESS);
  if (node->automatic && node_value(node->automatic)) return violation(name, "still automatic", MV_E_GC_ACCESS);
  if (!allows(node, value)) return violation(name, "value not allowed", MV_E_GC_RANGE);
  node->value = kind == FLOAT && node->step ? round(value / node->step) * node->step : value;
  update_dependent_nodes();
  return 0;
}

EXPORT int MV_CC_SetIntValueEx(void *handle, const char *name, int64_t value) {
  return write_node(__func__, handle, name, INT, value);
}

EXPORT int MV_CC_SetFloatValue(void *handle, const char *name, float value) {
  return write_node(__func__, handle, name, FLOAT, value);
}

EXPORT int MV_CC_SetEnumValue(void *handle, const char *name, uint32_t value) {
  return write_node(__func__, handle, name, ENUM, value);
}

EXPORT int MV_CC_SetBoolValue(void *handle, const char *name, bool value) {
  return write_node(__func__, handle, name, BOOL, value);
}

EXPORT int MV_CC_GetIntValueEx(void *handle, const char *name, MVCC_INTVALUE_EX *out) {
  Node *node;
  int refusal = reach(__func__, handle, name, INT, &node);
  if (!refusal) *out = (MVCC_INTVALUE_EX){node->value, node->max, node->min, node->step};
  return refusal;
}

EXPORT int MV_CC_GetFloatValue(void *handle, const char *name, MVCC_FLOATVALUE *out) {
  Node *node;
  int refusal = reach(__func__, handle, name, FLOAT, &node);
  if (!refusal) *out = (MVCC_FLOATVALUE){node->value, node->max, node->min};
  return refusal;
}

EXPORT int MV_CC_GetEnumValue(void *handle, const char *name, MVCC_ENUMVALUE *out) {
  Node *node;
  int refusal = reach(__func__, handle, name, ENUM, &node);
  if (refusal) return refusal;
  *out = (MVCC_ENUMVALUE){node->value, node->choiceCount};
  memcpy(out->nSupportValue, node->choices, node->choiceCount * sizeof *node->choices);
  return 0;
}

EXPORT int MV_CC_SetCommandValue(void *handle, const char *name) {
  ENTER(handle, GRABBING);
  if (strcmp(name, "TriggerSoftware")) return MISSING_NODE;
  if (!node_value("TriggerMode") || node_value("TriggerSource") != 7)
    return violation(name, "the trigger is not software", MV_E_GC_ACCESS);
  trigger_frame();
  return 0;
}
