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
  # Popular distributions that are imported by their own name, as their wheels show. A log that misses one means it.
  - key: popular
    names: [aiohttp, autogluon, boto3, captum, catboost, cohere, comet-ml, controlnet-aux, crewai, crewai-tools,
            ctranslate2, cvxpy, dashscope, decord, deepface, dspy, duckdb, easyocr, einops, elevenlabs, facexlib,
            fastai, ftfy, geopandas, gfpgan, gguf, groq, gtts, h2o, hdbscan, imageio, insightface, ipywidgets, joblib,
            kagglehub, keras-tuner, langchain-anthropic, langchain-chroma, langchain-experimental,
            langchain-google-genai, langchain-groq, langchain-ollama, langfuse, langsmith, lerobot, litellm, lmdeploy,
            loguru, lpips, mediapipe, mistralai, mlx, mlx-lm, mlxtend, mmdet, modelscope, mujoco, natsort, nibabel,
            nlpaug, numexpr, ollama, omegaconf, onnxsim, openpyxl, openvino, optimum, pandera, pdfplumber, pinecone,
            plotly, pmdarima, polars, psutil, pyarrow, pyaudio, pycocotools, pydicom, pygame, pymilvus, pymongo,
            pynndescent, pypdf, pytesseract, pyttsx3, qdrant-client, qwen-vl-utils, rasterio, ray, rdkit, realesrgan,
            rembg, replicate, roboflow, sacrebleu, safetensors, sentencepiece, sglang, shapely, simpleitk, sktime,
            smolagents, sounddevice, soundfile, spandrel, supervision, sympy, tabulate, tenacity, tensorly, tensorrt,
            termcolor, textblob, thop, tiktoken, torchaudio, torchcodec, torchdiffeq, torchinfo, torchsde, tqdm,
            trimesh, tsfresh, tyro, unsloth, unsloth-zoo, unstructured, uvicorn, weaviate, webdataset, whisperx,
            wordcloud, xgrammar, yacs, yfinance]
