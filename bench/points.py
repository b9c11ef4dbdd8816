"""For points.ts: the CPU microseconds that each model's own library takes on one thread.

The arguments are the number of rows and the model files. Standard input holds doubles, column by column.
"""
import json
import sys
import time

import lightgbm
import numpy as np
import onnxruntime
import xgboost

rows, *files = sys.argv[1:]
doubles = np.frombuffer(sys.stdin.buffer.read()).reshape(-1, int(rows)).T.copy()
floats = doubles.astype(np.float32)


def load(file):
    if file.endswith(".ubj"):
        booster = xgboost.Booster({"nthread": 1}, model_file=file)
        return lambda: booster.inplace_predict(floats)
    if file.endswith(".txt"):
        booster = lightgbm.Booster(model_file=file)
        return lambda: booster.predict(doubles, num_threads=1)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, 3
    session = onnxruntime.InferenceSession(file, options)
    return lambda: session.run(None, {session.get_inputs()[0].name: floats})


def micros(run):
    start = time.process_time()
    run()
    return 1e6 * (time.process_time() - start)


print(json.dumps([micros(load(file)) for file in files]))
