/* Initialising, enumerating, and the life of a handle. */
#include <stdio.h>
#include <string.h>
#include "stand-in.h"

#define USB_LAYER 4
#define VIRTUAL_USB_LAYER 0x20
#define MAX_CAMERAS 4
#define HAS_INITIALIZE (SDK_VERSION >= 0x04030000)

Device device;
static bool initialised = !HAS_INITIALIZE, powered;
/* Enumerations take turns with two lists, so that a record kept from the one before is recognised. */
static MV_CC_DEVICE_INFO records[2][MAX_CAMERAS];
static int currentRecords;
static uintptr_t currentHandle = 0x7000000000;

/* An unplugged camera forgets its settings, and a handle to it never works again. */
void observe_cable(void) {
  read_control();
  if (control("unplugged")) {
    device.lost = true;
    device.overloaded = powered = false;
  } else if (!powered) {
    powered = true;
    reset_nodes();
  }
}

static int check_handle(const char *function, void *handle) {
  observe_cable();
  bool live = device.stage != DESTROYED && (uintptr_t)handle == currentHandle;
  return live ? 0 : violation(function, "not a live handle", MV_E_HANDLE);
}

int enter(const char *function, void *handle, Stage needed) {
  if (check_handle(function, handle)) return MV_E_HANDLE;
  /* What the real library returns here is unknown, so this is a status that says nothing of the cause. */
  if (device.lost) return MV_E_NODATA;
  if (device.stage < needed) return violation(function, "called too early", MV_E_CALLORDER);
  return control(function);
}

EXPORT uint32_t MV_CC_GetSDKVersion(void) { return SDK_VERSION; }

#if HAS_INITIALIZE
EXPORT int MV_CC_Initialize(void) {
  if (initialised) return violation(__func__, "called twice in one process", MV_E_CALLORDER);
  read_control();
  initialised = !control(__func__);
  return control(__func__);
}
#endif

EXPORT int MV_CC_EnumDevices(uint32_t layers, MV_CC_DEVICE_INFO_LIST *list) {
  if (!initialised) return violation(__func__, "called before Initialize", MV_E_CALLORDER);
  if (layers != USB_LAYER) return violation(__func__, "asked for more than USB", MV_E_PARAMETER);
  observe_cable();
  if (control(__func__)) return control(__func__);
  memset(list, 0, sizeof *list);
  currentRecords ^= 1;
  long cameras = 1 + control("otherCameras"), all = cameras + control("virtualCameras");
  /* The first camera is listed last, and not at all while it is unplugged or open. */
  long first = !powered || (device.stage >= OPEN && !device.lost);
  for (long index = (all < MAX_CAMERAS ? all : MAX_CAMERAS) - 1; index >= first; index--) {
    MV_CC_DEVICE_INFO *record = &records[currentRecords][index];
    *record = (MV_CC_DEVICE_INFO){.nTLayerType = index < cameras ? USB_LAYER : VIRTUAL_USB_LAYER};
    record->SpecialInfo.nbcdUSB = control("usb2") ? 0x0210 : 0x0300;
    strcpy(record->SpecialInfo.chModelName, control("monochrome") ? "MV-CA050-11UM" : "MV-CA050-11UC");
    sprintf(record->SpecialInfo.chSerialNumber, "STANDIN%ld", index + 1);
    list->pDeviceInfo[list->nDeviceNum++] = record;
  }
  return 0;
}

EXPORT int MV_CC_CreateHandle(void **handle, const MV_CC_DEVICE_INFO *record) {
  if (record < records[currentRecords] || record >= records[currentRecords] + MAX_CAMERAS)
    return violation(__func__, "record is not from the latest enumeration", MV_E_PARAMETER);
  if (device.stage != DESTROYED) return violation(__func__, "the last handle was not destroyed", MV_E_CALLORDER);
  device.stage = CREATED;
  device.lost = false;
  *handle = (void *)++currentHandle;
  return 0;
}

EXPORT int MV_CC_OpenDevice(void *handle, uint32_t mode, uint16_t switchKey) {
  ENTER(handle, CREATED);
  if (mode != 1 || switchKey != 0) return violation(__func__, "not exclusive access", MV_E_PARAMETER);
  if (device.stage != CREATED) return violation(__func__, "already open", MV_E_CALLORDER);
  device.stage = OPEN;
  device.failingWrites = control("failingWrites");
  device.leftStreaming = control("leftStreaming");
  return 0;
}

/* The real function sets one byte of the result, so the other three are spoilt here. */
EXPORT uint32_t MV_CC_IsDeviceConnected(void *handle) {
  return 0xBADBAD00 | (!check_handle(__func__, handle) && !device.lost && device.stage >= OPEN);
}

EXPORT int MV_CC_StopGrabbing(void *handle) {
  if (check_handle(__func__, handle)) return MV_E_HANDLE;
  device.leftStreaming = false;
  if (device.stage != GRABBING) return MV_E_CALLORDER;
  stop_stream();
  device.stage = OPEN;
  return 0;
}

EXPORT int MV_CC_CloseDevice(void *handle) {
  if (check_handle(__func__, handle)) return MV_E_HANDLE;
  if (device.stage != OPEN) return violation(__func__, "not open, or still grabbing", MV_E_CALLORDER);
  device.stage = CREATED;
  return 0;
}

EXPORT int MV_CC_DestroyHandle(void *handle) {
  if (check_handle(__func__, handle)) return MV_E_HANDLE;
  if (device.stage != CREATED) return violation(__func__, "still open", MV_E_CALLORDER);
  device.stage = DESTROYED;
  return 0;
}
