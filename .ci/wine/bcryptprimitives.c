// Rust's standard library imports ProcessPrng from bcryptprimitives.dll, which Wine 8 lacks.
// This stand-in goes into the test's Wine prefix, and is never shipped.

#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *buffer, SIZE_T length) {
  return RtlGenRandom(buffer, (ULONG)length);
}
