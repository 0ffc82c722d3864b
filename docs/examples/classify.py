"""python classify.py model.onnx crop.png ...    (pip install onnxruntime numpy pillow)"""

import sys

import numpy as np
import onnxruntime
from PIL import Image

model_path, *crop_paths = sys.argv[1:]
session = onnxruntime.InferenceSession(model_path, providers=["CPUExecutionProvider"])

# uint8 [N, 200, 200, 3], red first. OpenCV gives blue first: turn its pictures with crop[:, :, ::-1].
crops = np.stack([np.asarray(Image.open(path).convert("RGB")) for path in crop_paths])
(scores,) = session.run(["score"], {"crop": crops})

for score in scores:
    print("gangue" if score > 0 else "coal", f"{score:.6f}")
