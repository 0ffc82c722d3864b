/* The MVS structs and codes that the stand-in uses. The compiler lays them out; the tests check the result. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

#ifdef WINDOWS_LAYOUT
typedef uint32_t PixelType;
#else
typedef int64_t PixelType;
#endif

typedef struct {
  uint8_t endpoints[4];
  uint16_t idVendor, idProduct;
  uint32_t nDeviceNumber;
  char guid[64], vendor[64], chModelName[64], family[64], version[64], maker[64], chSerialNumber[64], userName[64];
  uint32_t nbcdUSB, reserved[3];
} MV_USB3_DEVICE_INFO;

typedef struct {
  uint16_t version[2];
  uint32_t macAddress[2], nTLayerType, reserved[4];
  MV_USB3_DEVICE_INFO SpecialInfo;
#if SDK_VERSION >= 0x04060000
  uint8_t largerUnionMember[64];
#endif
} MV_CC_DEVICE_INFO;

typedef struct {
  uint32_t nDeviceNum;
  MV_CC_DEVICE_INFO *pDeviceInfo[256];
} MV_CC_DEVICE_INFO_LIST;

typedef struct {
  uint16_t nWidth, nHeight;
  PixelType enPixelType;
  uint32_t nFrameNum, deviceTime[2];
  int64_t hostTime;
  uint32_t nFrameLen, embedded[15], nLostPacket, chunkCount;
  int64_t chunks;
  uint32_t reserved[36];
} MV_FRAME_OUT_INFO_EX;

typedef struct {
  uint8_t *pBufAddr;
  MV_FRAME_OUT_INFO_EX stFrameInfo;
  uint32_t reserved[16];
} MV_FRAME_OUT;

typedef struct {
  int64_t nCurValue, nMax, nMin, nInc;
  uint32_t reserved[16];
} MVCC_INTVALUE_EX;

typedef struct {
  float fCurValue, fMax, fMin;
  uint32_t reserved[4];
} MVCC_FLOATVALUE;

typedef struct {
  uint32_t nCurValue, nSupportedNum, nSupportValue[64], reserved[4];
} MVCC_ENUMVALUE;

#define MV_E_HANDLE 0x80000000
#define MV_E_CALLORDER 0x80000003
#define MV_E_PARAMETER 0x80000004
#define MV_E_NODATA 0x80000007
#define MV_E_NOOUTBUF 0x8000000D
#define MV_E_GC_GENERIC 0x80000100
#define MV_E_GC_RANGE 0x80000102
#define MV_E_GC_ACCESS 0x80000106
#define MV_E_GC_NODE_NOT_FOUND 0x80000109
#define MV_E_ACCESS_DENIED 0x80000203
#define MV_E_USB_WRITE 0x80000301

#define Mono8 0x01080001
#define BayerGR8 0x01080008
#define BayerRG8 0x01080009
#define BayerGB8 0x0108000A
#define BayerBG8 0x0108000B
#define BayerRG12 0x01100011
#define RGB8_Packed 0x02180014
