"""The wheel's program is the executable `tensordoctor`. This package only lets `python -m tensordoctor` start it."""
