"""Checks an ONNX model and scores raw 200x200 RGB crops with it: python score.py MODEL CROPS"""

import json
import sys
import time

import numpy as np
import onnx
import onnxruntime

BATCH = 64
model_path, crops_path = sys.argv[1:]
onnx.checker.check_model(model_path, full_check=True)
crops = np.fromfile(crops_path, np.uint8).reshape(-1, 200, 200, 3)

options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 1
session = onnxruntime.InferenceSession(model_path, options, providers=["CPUExecutionProvider"])
started = time.process_time()
scores = [session.run(["score"], {"crop": crops[at : at + BATCH]})[0] for at in range(0, len(crops), BATCH)]

json.dump(
    {
        "scores": np.concatenate(scores).tolist(),
        "scoresOfNone": session.run(["score"], {"crop": crops[:0]})[0].tolist(),
        "ports": [[port.name, port.type, port.shape] for port in session.get_inputs() + session.get_outputs()],
        "domains": [opset.domain for opset in onnx.load(model_path).opset_import],
        "cpuMsPerCrop": 1000 * (time.process_time() - started) / len(crops),
    },
    sys.stdout,
)
