python: "3.10"
install: [opencv-python-headless==4.10.0.84, numpy==1.26.4]
trigger: |
  import cv2, numpy
  cv2.imshow("a", numpy.zeros((3, 3)))
fails_with: The function is not implemented
expect: opencv-headless-has-no-windows
needs_log: true
incurable: the lack of a display
