#if UNITY_5_3_OR_NEWER
using System;
using System.Diagnostics;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using UnityEngine.Networking;

namespace Townsfolk
{
    /// <summary>HTTP for Unity. WebGL has no sockets, threads or timers, so this uses none.</summary>
    static class Transport
    {
        public static async Task<Answer> Post(Uri address, string token, string body, int seconds, CancellationToken cancel)
        {
            using (var request = new UnityWebRequest(address, "POST"))
            {
                request.uploadHandler = new UploadHandlerRaw(Encoding.UTF8.GetBytes(body));
                request.downloadHandler = new DownloadHandlerBuffer();
                request.SetRequestHeader("Content-Type", "application/json");
                if (!string.IsNullOrEmpty(token)) request.SetRequestHeader("Authorization", "Bearer " + token);
                try
                {
                    request.SendWebRequest();
                }
                catch (InvalidOperationException error)
                {
                    // The player's settings forbid plain HTTP.
                    return new Answer { Body = error.Message };
                }

                // Unity's own timeout can be told from other failures only by its wording.
                var clock = Stopwatch.StartNew();
                while (!request.isDone)
                {
                    if (cancel.IsCancellationRequested || clock.Elapsed.TotalSeconds > seconds)
                    {
                        request.Abort();
                        return new Answer { TimedOut = true };
                    }
                    await Task.Yield();
                }
                return request.result == UnityWebRequest.Result.ConnectionError
                    ? new Answer { Body = request.error }
                    : new Answer { Status = (int)request.responseCode, Body = request.downloadHandler.text };
            }
        }
    }
}
#endif
