"""What differs from one computer to the next, and SDL doesn't say."""

import ctypes
import sys

IS_A_MAC = sys.platform == "darwin"


def double_click_seconds() -> float:
    """The longest that the system allows between the two clicks. People lengthen it."""
    if sys.platform == "win32":
        return int(ctypes.windll.user32.GetDoubleClickTime()) / 1000
    if sys.platform == "darwin":
        objc, pointer = ctypes.CDLL("/usr/lib/libobjc.A.dylib"), ctypes.c_void_p
        objc.objc_getClass.restype = objc.sel_registerName.restype = pointer
        send = ctypes.CFUNCTYPE(ctypes.c_double, pointer, pointer)(("objc_msgSend", objc))
        events = objc.objc_getClass(b"NSEvent")
        return float(send(events, objc.sel_registerName(b"doubleClickInterval")))
    return 0.5  # SDL's own figure, since each Linux desktop keeps the setting its own way
