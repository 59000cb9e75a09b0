source: sys.modules after importing torch 2.16.0, TensorFlow 2.22.0 and JAX 0.12.1 on Python 3.12
rows:
  # Standard modules that every framework imports, and that a file of the same name would replace.
  - key: standard
    names: [ast, base64, bisect, bz2, calendar, collections, contextlib, contextvars, copy, csv, ctypes,
            dataclasses, datetime, difflib, dis, email, enum, fnmatch, functools, glob, gzip, hashlib, heapq,
            http, importlib, inspect, ipaddress, json, keyword, linecache, locale, logging, lzma, numbers,
            opcode, operator, pathlib, pickle, pkgutil, platform, pprint, quopri, random, re, selectors,
            shutil, signal, socket, ssl, string, struct, subprocess, sysconfig, tempfile, textwrap, threading,
            token, tokenize, traceback, types, typing, urllib, uuid, warnings, weakref, zipfile]
  # Names of packages that projects also give their own code, on purpose.
  - key: common
    names: [datasets, evaluate, config, utils, tests, tools, models, scripts, parser, formatter, symbol, chunk,
            agents]
