//! The native part of the groundspeed package for Python.
