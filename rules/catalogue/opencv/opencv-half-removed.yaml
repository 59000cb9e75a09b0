id: opencv-half-removed
title: cv2 is an empty folder
severity: error
needs_log: true
subjects: [opencv-python]
log:
  - regex: 'AttributeError: module ''cv2'' has no attribute ''(imread|imshow|VideoCapture|__version__|setNumThreads|INTER_(AREA|LINEAR|NEAREST|CUBIC)|IMREAD_COLOR)'''
symptom: "AttributeError: module 'cv2' has no attribute 'imread'"
why: The opencv-python packages share one folder, so uninstalling one of them takes the files of the others.
fix:
  - advice: Uninstall all the opencv-python packages, delete site-packages/cv2, and install just one.
refs:
  - by experiment, with opencv-python-headless 4.10.0.84
examples:
  - {expect: confirmed, given: {}, log: "AttributeError: module 'cv2' has no attribute 'imread'"}
  - {expect: quiet, given: {}}
