using Tileloom.Unity;
using UnityEngine;

namespace Tileloom.Samples
{
    /// <summary>Flies the camera north over a cave that has no end.</summary>
    public sealed class EndlessCave : MonoBehaviour
    {
        private WorldStreamer streamer;

        private void Awake()
        {
            // A primitive has the default material of whichever render pipeline is in use.
            var cube = GameObject.CreatePrimitive(PrimitiveType.Cube);
            Material plain = cube.GetComponent<MeshRenderer>().sharedMaterial;
            Destroy(cube);

            MeshView view = gameObject.AddComponent<MeshView>();
            view.floor = new Material(plain) { color = new Color32(232, 220, 196, 255) };
            view.walls = view.top = new Material(plain) { color = new Color32(88, 80, 94, 255) };

            streamer = gameObject.AddComponent<WorldStreamer>();
            streamer.source = ScriptableObject.CreateInstance<CaveSettings>();
            streamer.follow = Camera.main.transform;
            streamer.follow.position = new Vector3(0, 40, 0);
            streamer.follow.localRotation = Quaternion.Euler(75, 0, 0);
            streamer.radius = 3;
        }

        private void Update() => streamer.follow.position += new Vector3(0, 0, 12 * Time.deltaTime);
    }
}
