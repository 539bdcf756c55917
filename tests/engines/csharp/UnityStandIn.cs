// The little of Unity that the package uses, so that its Unity half compiles and runs without it.
using System;
using System.Net.Http;
using System.Reflection;
using System.Threading;
using System.Threading.Tasks;

namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
    }

    public enum PrimitiveType { Capsule }
    public class Transform { public Vector3 position; }
    public static class Time { public static float time; }
    public static class Mathf { public static float Cos(float angle) => (float)Math.Cos(angle); }
    public class GUIStyle { public bool richText; public GUIStyle(GUIStyle other) { } }
    public class GUISkin { public GUIStyle label; }
    public static class GUI { public static bool enabled; public static GUISkin skin = new GUISkin(); }

    public class GameObject
    {
        public Transform transform = new Transform();
        public static GameObject CreatePrimitive(PrimitiveType type) => new GameObject();
    }

    public static class GUILayout
    {
        public static string Labels;
        public static void Label(string text, GUIStyle style = null) => Labels += text + "|";
        public static string TextField(string text, int maxLength) => text;
        public static bool Button(string text) => false;
    }

    public class MonoBehaviour
    {
        public Transform transform = new Transform();

        public void Send(string message) =>
            GetType().GetMethod(message, BindingFlags.NonPublic | BindingFlags.Instance).Invoke(this, null);

        public string Drawn()
        {
            GUILayout.Labels = "";
            Send("OnGUI");
            return GUILayout.Labels;
        }
    }
}

namespace UnityEngine.Networking
{
    public class UploadHandlerRaw { public byte[] data; public UploadHandlerRaw(byte[] data) { this.data = data; } }
    public class DownloadHandlerBuffer { public string text; }

    public class UnityWebRequest : IDisposable
    {
        public enum Result { InProgress, Success, ConnectionError, ProtocolError }

        static readonly HttpClient Client = new HttpClient(new HttpClientHandler { UseProxy = false });
        readonly CancellationTokenSource abort = new CancellationTokenSource();
        readonly HttpRequestMessage request;
        Task sending;

        public UploadHandlerRaw uploadHandler;
        public DownloadHandlerBuffer downloadHandler;
        public Result result;
        public long responseCode;
        public string error;

        public UnityWebRequest(Uri uri, string method) { request = new HttpRequestMessage(new HttpMethod(method), uri); }

        public bool isDone => sending.IsCompleted;
        public void SetRequestHeader(string name, string value) => request.Headers.TryAddWithoutValidation(name, value);
        public void Abort() => abort.Cancel();
        public void Dispose() => Abort();

        public void SendWebRequest() => sending = Task.Run(async () =>
        {
            try
            {
                request.Content = new ByteArrayContent(uploadHandler.data);
                var response = await Client.SendAsync(request, abort.Token);
                downloadHandler.text = await response.Content.ReadAsStringAsync();
                responseCode = (int)response.StatusCode;
                result = response.IsSuccessStatusCode ? Result.Success : Result.ProtocolError;
            }
            catch (Exception fault)
            {
                error = fault.Message;
                result = Result.ConnectionError;
            }
        });
    }
}
